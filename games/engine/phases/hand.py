"""One seat's part in a deal."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import NO_CARDS, Card, Cards, count, gathered, holds, only, spread
from games.engine.core.events import NOBODY, Seat
from games.engine.core.unboxed import Cell

NO_FORECAST: Final = -1
_NONE: Final[list[Card]] = []


@mypyc_attr(acyclic=True)
class Hand:
    """`doubles` has any further copies of the `cards`. Only the list `passing` is ever changed.

    All know that the `shown` cards are here, and that those it `had` are here or were laid away
    face down. Only this seat knows what it is `passing`, and what it has `given` to the seat
    `given_to`, who had so many cards `discarded_by_then`. `promised` points count once its side
    has a trick.
    """

    def __init__(self) -> None:
        self.cards: Cards = NO_CARDS
        self.doubles = _NONE
        self.discards = _NONE
        self.passing = _NONE
        self.shown: Cards = NO_CARDS
        self.had: Cards = NO_CARDS
        self.given: Cards = NO_CARDS
        self.given_to: Seat = NOBODY
        self.discarded_by_then: i64 = 0
        self.forecast: i64 = NO_FORECAST
        self.tricks: i64 = 0
        self.points: i64 = 0
        self.promised: i64 = 0
        self.won: Cards = NO_CARDS

    def hold(self, cards: list[Card]) -> None:
        """In place of what it holds."""
        self.cards, self.doubles = gathered(cards), _NONE
        if count(self.cards) < len(cards):
            self.cards = NO_CARDS
            for card in cards:
                self.add(card)

    def take_share(self, pack: list[Card], share: list[Cell]) -> None:
        """Fill an empty hand with the cards at these places in the pack."""
        cards: Cards = NO_CARDS
        for at in share:
            cards |= only(pack[at.value])
        self.cards = cards
        if count(cards) < i64(len(share)):
            self.hold([pack[at.value] for at in share])

    def add(self, card: Card) -> None:
        if holds(self.cards, card):
            self.doubles = [*self.doubles, card]
        self.cards |= only(card)

    def add_openly(self, card: Card) -> None:
        self.add(card)
        self.shown |= only(card)

    def remove(self, card: Card) -> None:
        self.shown &= ~only(card)
        if len(self.doubles) == 0 or not self._removes_double(card):
            self.cards ^= only(card)

    def remove_unseen(self, card: Card) -> None:
        self.had |= self.shown
        self.shown = NO_CARDS
        self.remove(card)

    def discard(self, card: Card) -> None:
        self.remove_unseen(card)
        self.discards = sorted([*self.discards, card]) if self.discards else [card]

    def put_by(self, card: Card) -> None:
        """Add it to those that are `passing`."""
        self.remove_unseen(card)
        if len(self.passing) > 0:
            self.passing.append(card)
        else:
            self.passing = [card]

    def pass_to(self, seat: Seat, taker: "Hand") -> None:
        for card in self.passing:
            taker.add(card)
        self.note_gift(gathered(self.passing), seat, taker)
        self.passing, self.had = _NONE, NO_CARDS

    def note_gift(self, cards: Cards, seat: Seat, taker: "Hand") -> None:
        self.given, self.given_to, self.discarded_by_then = cards, seat, len(taker.discards)

    def size(self) -> i64:
        return count(self.cards) + len(self.doubles)

    def singly(self) -> list[Card]:
        return sorted(spread(self.cards) + self.doubles) if self.doubles else spread(self.cards)

    def copy_to(self, other: "Hand") -> None:
        if self._has_lists() or other._has_lists():
            other.doubles, other.discards = self.doubles, self.discards
            other.passing = self.passing.copy() if self.passing else _NONE
        other.cards, other.discarded_by_then = self.cards, self.discarded_by_then
        other.shown, other.had = self.shown, self.had
        other.given, other.given_to = self.given, self.given_to
        other.forecast, other.tricks, other.won = self.forecast, self.tricks, self.won
        other.points, other.promised = self.points, self.promised

    def _has_lists(self) -> bool:
        return len(self.doubles) > 0 or len(self.discards) > 0 or len(self.passing) > 0

    def _removes_double(self, card: Card) -> bool:
        if card not in self.doubles:
            return False
        self.doubles = self.doubles.copy()
        self.doubles.remove(card)
        return True


EMPTY_HAND: Final = Hand()
