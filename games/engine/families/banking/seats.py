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

    A hand is known by its seat's number. One that is split off a pair takes the next number after
    the last seat, and `split_from` has the seat of each such hand.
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
        self.split_from: list[Seat] = []

    @property
    def players(self) -> i64:
        return len(self.hands) - len(self.split_from)

    def owner(self, hand: Seat) -> Seat:
        return hand if hand < self.players else self.split_from[hand - self.players]

    def hands_of(self, seat: Seat) -> list[Seat]:
        """In the order in which they are played."""
        return [hand for hand in range(len(self.hands)) if self.owner(hand) == seat]

    def split(self, hand: Seat) -> Seat:
        """Begin a new hand with this one's last card, and give its number."""
        new: Seat = len(self.hands)
        self.split_from.append(self.owner(hand))
        self.hands.append([self.hands[hand].pop()])
        self.status.append(PLAYING)
        self.open.append(False)
        self.first_stakes.append(self.first_stakes[hand])
        self.second_stakes.append(self.second_stakes[hand])
        self.holder.append(new)
        return new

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
        twin.holder, twin.split_from = self.holder.copy(), self.split_from.copy()
        return twin

    def seen(self, seat: Seat, in_order: bool) -> list[Card]:
        cards: list[Card] = [card for card in self.hands[seat] if card != NO_CARD]
        return cards if in_order else sorted(cards)

    def laid_out(self, in_order: bool) -> dict[str, object]:
        """What the whole table knows, as JSON."""
        everyone = range(self.players)
        passed = [hand for hand in self.done if self.status[hand] in (PASSED, STRANDED)]
        return {
            "stakes": [self._stakes(seat) for seat in everyone],
            "holders": self.holder[: self.players],
            "held": [len(self.hands[seat]) for seat in everyone],
            "status": [_STATUS[self.status[seat]] for seat in everyone],
            "passed": [hand for hand in passed if hand < self.players],
            "out": [self.status[seat] in (BUST, THROWN) for seat in everyone],
            "shown": [codes_of(self.seen(s, in_order)) if self.open[s] else None for s in everyone],
            "fined": self.fined.copy(),
        }

    def split_off(self) -> list[dict[str, object]]:
        """The hands that were split off a pair, with the cards that are seen, as JSON."""
        return [
            {
                "seat": self.owner(hand),
                "stakes": self._stakes(hand),
                "held": len(self.hands[hand]),
                "status": _STATUS[self.status[hand]],
                "cards": codes_of(self.seen(hand, True)),
            }
            for hand in range(self.players, len(self.hands))
        ]

    def _stakes(self, seat: Seat) -> dict[str, i64] | None:
        if not self.first_stakes[seat]:
            return None
        return {"first": self.first_stakes[seat], "second": self.second_stakes[seat]}
