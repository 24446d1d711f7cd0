"""The round of requests, which settles who plays alone and what is trumps."""

from typing import Final

from games.engine.core.cards import SUITS, Cards, whole_suit
from games.engine.old.state import NOBODY, Move, Seat

#: The calls, from weakest to strongest. Each but the first requests its suit.
PASS: Final = 52
CLUBS: Final = 53
DIAMONDS: Final = 54
HEARTS: Final = 55
SPADES: Final = 56


def suit_requested(call: Move) -> Cards:
    return whole_suit((SPADES - call) * 13)


def suit_named(call: Move) -> str | None:
    """The letter of the suit, or `None` for a pass."""
    return None if call == PASS else SUITS[SPADES - call]


class Requests:
    """`waiting` has those who are still to speak, in turn. `solo` made the `best` call so far."""

    def __init__(self, waiting: list[Seat]) -> None:
        self.waiting = waiting
        self.said: list[tuple[Seat, Move]] = []
        self.best: Move = PASS
        self.solo: Seat = NOBODY

    def allows(self, call: Move) -> bool:
        return call == PASS or self.best < call <= SPADES

    def open_calls(self) -> list[Move]:
        calls: list[Move] = [PASS, CLUBS, DIAMONDS, HEARTS, SPADES]
        return [call for call in calls if self.allows(call)]

    def hear(self, call: Move, request_again: bool) -> None:
        speaker = self.waiting.pop(0)
        self.said.append((speaker, call))
        if call == PASS:
            return
        if request_again and self.solo != NOBODY:
            self.waiting.append(self.solo)
        self.best, self.solo = call, speaker
        if call == SPADES:
            self.waiting = []

    def copy(self) -> "Requests":
        twin = Requests(self.waiting.copy())
        twin.said = self.said.copy()
        twin.best = self.best
        twin.solo = self.solo
        return twin
