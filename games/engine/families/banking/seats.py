"""Each seat's cards and stakes in one deal, and how far it has got."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, Card, codes_of
from games.engine.core.events import Seat

PLAYING: Final = 0
PASSED: Final = 1
#: Stopped with no chance to draw, which says nothing of the hand.
STRANDED: Final = 2
HAS_NATURAL: Final = 3
#: Went over the target, and threw the hand in.
BUST: Final = 4
#: Threw the hand down instead of showing it.
THROWN: Final = 5
#: Gave up the stake sooner than double it.
WITHDRAWN: Final = 6
#: Sits out, or stakes on a hand that another holds.
NO_HAND: Final = 7
_STATUS: Final = ["playing", "passed", "passed", "natural", "out", "out", "withdrawn", "no-hand"]


class Seats:
    """A hand is in the order received. In a view, a card that is not seen is `NO_CARD`.

    `holder` has the seat whose hand each seat's stake is on, and `done` has those who have
    finished with their hands, the earliest first.
    """

    def __init__(self, hands: list[list[Card]]) -> None:
        players = len(hands)
        self.hands = hands
        self.status: list[i64] = [PLAYING if hand else NO_HAND for hand in hands]
        self.open: list[bool] = [False] * players
        self.fined: list[bool] = [False] * players
        self.first_stakes: list[i64] = [0] * players
        self.second_stakes: list[i64] = [0] * players
        self.holder: list[Seat] = [seat for seat in range(players)]  # noqa: C416
        self.done: list[Seat] = []

    def stop(self, seat: Seat, status: i64) -> None:
        self.status[seat] = status
        self.done.append(seat)

    def is_live(self, seat: Seat) -> bool:
        return self.status[seat] < BUST

    def stake(self, seat: Seat, both: bool) -> i64:
        first = self.first_stakes[seat]
        return first + self.second_stakes[seat] if both else first

    def copy(self) -> "Seats":
        twin = Seats([])
        twin.hands = [hand.copy() for hand in self.hands]
        twin.status, twin.done = self.status.copy(), self.done.copy()
        twin.open, twin.fined = self.open.copy(), self.fined.copy()
        twin.first_stakes, twin.second_stakes = self.first_stakes.copy(), self.second_stakes.copy()
        twin.holder = self.holder.copy()
        return twin

    def seen(self, seat: Seat, in_order: bool) -> list[Card]:
        cards: list[Card] = [card for card in self.hands[seat] if card != NO_CARD]
        return cards if in_order else sorted(cards)

    def laid_out(self, in_order: bool) -> dict[str, object]:
        """What the whole table knows, as JSON."""
        everyone = range(len(self.hands))
        return {
            "stakes": [self._stakes(seat) for seat in everyone],
            "holders": self.holder.copy(),
            "held": [len(hand) for hand in self.hands],
            "status": [_STATUS[status] for status in self.status],
            "passed": [seat for seat in self.done if self.status[seat] in (PASSED, STRANDED)],
            "out": [status in (BUST, THROWN) for status in self.status],
            "shown": [codes_of(self.seen(s, in_order)) if self.open[s] else None for s in everyone],
            "fined": self.fined.copy(),
        }

    def _stakes(self, seat: Seat) -> dict[str, i64] | None:
        if not self.first_stakes[seat]:
            return None
        return {"first": self.first_stakes[seat], "second": self.second_stakes[seat]}
