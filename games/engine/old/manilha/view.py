"""What one seat knows of a deal of Manilha or Bisca."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Cards, code_of, only, suit_of
from games.engine.core.chance import Generator
from games.engine.old.manilha.rules import PLAYERS
from games.engine.old.manilha.state import ManilhaState
from games.engine.old.state import Seat, State
from games.engine.old.trick_points import points_taken
from games.engine.old.trick_view import TrickView
from games.engine.old.tricks import Trick


class ManilhaView(TrickView):
    def __init__(self, known: ManilhaState, seat: Seat) -> None:
        super().__init__(known, seat)
        self.known = known

    def table(self) -> dict[str, object]:
        known = self.known
        return {
            **self.trick_table(),
            "trump": suit_of(known.turned),
            "turned": code_of(known.turned),
            "points": known.side_points() * 2,
        }

    def finished_trick(self, trick: Trick) -> dict[str, object]:
        points = points_taken(trick, self.known.pack.values)
        return {**super().finished_trick(trick), "points": points}

    def sample(self, chance: Generator) -> State:
        state = self.known.clone()
        self.deal_unseen(state, chance)
        return state

    def shown_in_hand(self, seat: Seat) -> Cards:
        return only(self.known.turned) if seat == self.known.dealer else NO_CARDS

    def draws_made(self) -> i64:
        return (self.known.pack.left_over - self.stock_size) // PLAYERS
