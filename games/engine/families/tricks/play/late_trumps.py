"""A deal for a fresh pot in which no card is turned until someone fails to follow suit."""

from games.engine.core.assembly import Phase
from games.engine.core.cards import NO_CARD
from games.engine.core.events import NOBODY
from games.engine.families.tricks.layout import Layout
from games.engine.families.tricks.trick import Trick
from games.engine.phases.state import DealState
from games.engine.phases.trumps.making import make_trumps, turn_from_stock
from games.engine.phases.trumps.ranking import suit_index


class UnlessPotIsFresh(Phase[DealState]):
    """Leaves out a `phase` in which nobody moves."""

    def __init__(self, phase: Phase[DealState]) -> None:
        super().__init__(phase.name)
        self.phase = phase

    def begin(self, state: DealState) -> bool:
        return not state.pot_was_empty and self.phase.begin(state)


def turn_if_void(state: Layout, trick: Trick) -> None:
    """The new trumps decide this full trick, which keeps the ranking that it was played under."""
    if state.turned != NO_CARD or not trick.played & ~trick.suit_led or not state.stock:
        return
    turn_from_stock(state, ["fresh-pot-trumps", "trump-card"])
    make_trumps(state, suit_index(state.turned), NOBODY)
    with_trumps = Trick(trick.leader, state.ranking, trick.duties)
    while with_trumps.size < trick.size:
        with_trumps.follow_as_in(trick)
    trick.winner, trick.best = with_trumps.winner, with_trumps.best
