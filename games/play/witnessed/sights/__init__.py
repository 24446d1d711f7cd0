"""Each family's `Sight`."""

from games.play.witnessed.sight import Sight
from games.play.witnessed.sights.banking import Banking
from games.play.witnessed.sights.fishing import Fishing
from games.play.witnessed.sights.melds import Melds
from games.play.witnessed.sights.tricks import Tricks
from games.play.witnessed.sights.vying import Vying

SIGHTS: dict[str, type[Sight]] = {
    "fishing": Fishing,
    "tricks": Tricks,
    "melds": Melds,
    "banking": Banking,
    "vying": Vying,
}
