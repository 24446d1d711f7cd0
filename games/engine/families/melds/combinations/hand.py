"""A hand, with any number of copies of a card."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import NO_CARDS, Card, Cards, count, holds, only, spread

#: The ranks of one suit. A set of ranks is held as a set of spades.
ONE_SUIT: Final = 0x1FFF
ACES: Final = 0x8004002001
_NO_MORE: Final[list[Card]] = []


@mypyc_attr(acyclic=True)
class Hand:
    """`cards` has each kind that is held, and `more` the further copies, in order.

    A hand is never changed, so states share it. From a single pack it is just a mask.
    """

    def __init__(self, cards: Cards, more: list[Card], size: i64) -> None:
        self.cards = cards
        self.more = more
        self.size = size

    def plus(self, card: Card) -> "Hand":
        if holds(self.cards, card):
            return Hand(self.cards, sorted([*self.more, card]), self.size + 1)
        return Hand(self.cards | only(card), self.more, self.size + 1)

    def minus(self, card: Card) -> "Hand":
        if self.more and card in self.more:
            more = self.more.copy()
            more.remove(card)
            return Hand(self.cards, more, self.size - 1)
        return Hand(self.cards ^ only(card), self.more, self.size - 1)

    def copies(self, card: Card) -> i64:
        return self.more.count(card) + 1 if holds(self.cards, card) else 0

    def listed(self) -> list[Card]:
        return sorted(spread(self.cards) + self.more) if self.more else spread(self.cards)

    def among(self, cards: Cards) -> "Hand":
        kept = self.cards & cards
        more = [card for card in self.more if holds(cards, card)] if self.more else self.more
        return Hand(kept, more, count(kept) + len(more))

    def includes(self, other: "Hand") -> bool:
        if other.cards & ~self.cards:
            return False
        return all(self.more.count(card) >= other.more.count(card) for card in other.more)

    def without(self, other: "Hand") -> "Hand":
        if not self.more:
            return Hand(self.cards & ~other.cards, self.more, self.size - other.size)
        rest = self
        for card in other.listed():
            rest = rest.minus(card)
        return rest


def single_copies(cards: Cards) -> Hand:
    return Hand(cards, _NO_MORE, count(cards))


def hand_of(listed: list[Card]) -> Hand:
    cards: Cards = NO_CARDS
    more = _NO_MORE
    for card in listed:
        if holds(cards, card):
            more = sorted([*more, card])
        cards |= only(card)
    return Hand(cards, more, len(listed))


def ranks_in(cards: Cards) -> Cards:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & ONE_SUIT


def of_rank(card: Card) -> Cards:
    """The four suited cards of its rank."""
    aces: Cards = ACES
    return aces << card % 13
