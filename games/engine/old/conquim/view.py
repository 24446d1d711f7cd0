"""What one seat knows of a deal of Conquim."""

from games.engine.core.cards import Cards, codes_of
from games.engine.core.chance import Generator
from games.engine.old.conquim.rules import HAND_SIZE, PLAYERS
from games.engine.old.conquim.state import ConquimState, Showdown
from games.engine.old.draw_view import DrawView
from games.engine.old.melds import as_laid
from games.engine.old.state import NOBODY, Seat, State


class ConquimView(DrawView):
    def __init__(self, known: ConquimState, seat: Seat) -> None:
        super().__init__(known, seat)
        self.known = known

    def table(self) -> dict[str, object]:
        last = self.known.last_showdown
        return {**self.draw_table(), "last_deal": None if last is None else self._shown(last)}

    def sample(self, chance: Generator) -> State:
        while True:
            state = self.known.clone()
            self.deal_unseen(state, chance)
            if not self._would_have_ended(state):
                return state

    def _would_have_ended(self, state: ConquimState) -> bool:
        """A hand that is still hidden cannot be complete, or it would have been shown."""
        for seat in range(PLAYERS):
            at_rest = state.size_of(seat) == HAND_SIZE
            if at_rest and not self.has_seen(seat) and state.is_complete(seat):
                return True
        return False

    def _shown(self, last: Showdown) -> dict[str, object]:
        return {
            "dealer": last.dealer,
            "winner": None if last.winner == NOBODY else last.winner,
            "hands": [self._counted(hand) for hand in last.hands],
        }

    def _counted(self, hand: Cards) -> dict[str, object]:
        shapes = self.known.shapes
        arranged = shapes.arranged(hand)
        return {
            "groups": [codes_of(as_laid(group, shapes.order)) for group in arranged.groups],
            "loose": codes_of(arranged.loose),
            "points": arranged.points,
        }
