"""Hands in which any three cards of a rank are a group, and nothing else is."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Cards, only, spread
from games.engine.families.melds.combinations.groups import SMALLEST_SET, Groups
from games.engine.families.melds.combinations.hand import Hand


def are_triples(groups: Groups) -> bool:
    is_plain = not (groups.shortest_run or groups.wild)
    return is_plain and groups.sets_repeat and groups.largest_set == SMALLEST_SET


class Remainders:
    """Such a hand needs no search, only each count divided by three.

    `one_over` and `two_over` have every card of the ranks that leave so many, and `loose` is the
    sum of those remainders. `identical` counts the identical sets. Every copy of a card in
    `tripled` is in one, and a card in `pairs` is a copy short of another.
    """

    def __init__(self, hand: Hand, groups: Groups) -> None:
        one: Cards = NO_CARDS
        two: Cards = NO_CARDS
        self.loose: i64 = 0
        for card in spread(hand.cards) + hand.more:
            alike = groups.alike[card]
            if two & alike:
                two ^= alike
                self.loose -= 2
            else:
                two |= one & alike
                one ^= alike
                self.loose += 1
        self.one_over, self.two_over = one, two
        self.identical: i64 = 0
        self.pairs: Cards = NO_CARDS
        self.tripled: Cards = NO_CARDS
        for card in hand.more:
            if self.tripled & only(card):
                self.tripled ^= only(card)
            elif self.pairs & only(card):
                self.pairs ^= only(card)
                self.tripled |= only(card)
                self.identical += 1
            else:
                self.pairs |= only(card)

    def is_complete(self, identical_needed: i64) -> bool:
        return not self.loose and self.identical >= identical_needed

    def lacks_one(self, identical_needed: i64) -> bool:
        if self.loose != 2 or self.one_over:
            return False
        last: i64 = 1 if self.pairs & self.two_over else 0
        return self.identical + last >= identical_needed
