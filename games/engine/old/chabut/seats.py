"""Where each player stands in a deal, as the whole table can see."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Card
from games.engine.old.state import EVERY_SEAT, Seat

DRAWING: Final = 0
PASSED: Final = 1
#: Passed when no card was left to draw, which says nothing of the hand.
STRANDED: Final = 2
OUT: Final = 3


class Seats:
    """`done` has those who have passed or are out, the earliest first."""

    def __init__(self, players: i64) -> None:
        self.status: list[i64] = [DRAWING] * players
        self.open: list[bool] = [False] * players
        self.fined: list[bool] = [False] * players
        self.done: list[Seat] = []

    def stop(self, seat: Seat, status: i64) -> None:
        self.status[seat] = status
        self.done.append(seat)

    def copy(self) -> "Seats":
        twin = Seats(0)
        twin.status = self.status.copy()
        twin.open = self.open.copy()
        twin.fined = self.fined.copy()
        twin.done = self.done.copy()
        return twin

    def hands_seen_by(self, viewer: Seat, hands: list[list[Card]]) -> list[list[Card]]:
        """A hand that the viewer has not seen is left empty."""
        return [
            hands[seat] if self.open[seat] or viewer in (seat, EVERY_SEAT) else []
            for seat in range(len(hands))
        ]


class Ending:
    """A finished deal. `held` is the number of cards in each hand, seen or not."""

    def __init__(
        self, dealer: Seat, hands: list[list[Card]], held: list[i64], seats: Seats
    ) -> None:
        self.dealer = dealer
        self.hands = hands
        self.held = held
        self.seats = seats

    def seen_by(self, viewer: Seat) -> "Ending":
        hands = self.seats.hands_seen_by(viewer, self.hands)
        return Ending(self.dealer, hands, self.held, self.seats)
