"""Each family's `Sight`."""

from games.play.witnessed.sight import Sight
from games.play.witnessed.sights.banking import Banking
from games.play.witnessed.sights.fishing import Fishing
from games.play.witnessed.sights.melds import Conquim, Drawing
from games.play.witnessed.sights.tricks import Tricks
from games.play.witnessed.sights.vying import Vying

SIGHTS: dict[str, type[Sight]] = {
    "fishing": Fishing,
    **dict.fromkeys(("manilha", "solo", "hombre", "trup", "sakopong"), Tricks),
    "conquim": Conquim,
    "rami": Drawing,
    "banking": Banking,
    "vying": Vying,
}
