"""Each engine's tactics, by the type of its state."""

from collections.abc import Callable
from typing import Any

from games.engine.chabut.state import ChabutState
from games.engine.conquim.state import ConquimState
from games.engine.daun_tiga.state import DaunTigaState
from games.engine.gile.state import GileState
from games.engine.hombre.state import HombreState
from games.engine.manilha.state import ManilhaState
from games.engine.rami.state import RamiState
from games.engine.sakopong.state import SakopongState
from games.engine.search.chabut import ChabutTactics
from games.engine.search.conquim import ConquimTactics
from games.engine.search.daun_tiga import DaunTigaTactics
from games.engine.search.gile import GileTactics
from games.engine.search.hombre import HombreTactics
from games.engine.search.rami import RamiTactics
from games.engine.search.sakopong import SakopongTactics
from games.engine.search.solo import SoloTactics
from games.engine.search.tactics import Tactics
from games.engine.search.tricks import TrickTactics
from games.engine.search.trup import TrupTactics
from games.engine.solo.state import SoloState
from games.engine.state import State
from games.engine.trup.state import TrupState

TACTICS: dict[type[State], Callable[[Any], Tactics]] = {
    ChabutState: ChabutTactics,
    ConquimState: lambda state: ConquimTactics(state.shapes),
    DaunTigaState: lambda state: DaunTigaTactics(),
    GileState: GileTactics,
    HombreState: lambda state: HombreTactics(),
    ManilhaState: lambda state: TrickTactics(state.pack.values.points),
    RamiState: lambda state: RamiTactics(state.groups),
    SakopongState: lambda state: SakopongTactics(),
    SoloState: lambda state: SoloTactics(state.pack.values.points),
    TrupState: lambda state: TrupTactics(),
}


def tactics_for(state: State) -> Tactics:
    make = TACTICS.get(type(state))
    return make(state) if make else Tactics()
