"""What a hand is worth at the piccolo and at the punto."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, RANKS, Card, Cards, only, spread, whole_suit
from games.engine.old.gile.rules import Rules

NO_PAIR: Final = 0
PUNTO_LIMIT: Final = 21
#: From the asso up to the re. A two counts as much as a court card.
_POINTS_BY_RANK: Final = [11, 10, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
CARD_POINTS: Final = dict(zip(RANKS, _POINTS_BY_RANK, strict=True))


def height(card: Card) -> i64:
    """From 1 for the asso to 13 for the re."""
    return card % 13 + 1


def pair_in(hand: Cards) -> Cards:
    """Two cards of one rank, if the hand has them. A gilon is a pair like any other."""
    cards = spread(hand)
    for first in cards:
        for second in cards:
            if first < second and height(first) == height(second):
                return only(first) | only(second)
    return NO_CARDS


def piccolo_of(hand: Cards, rules: Rules) -> i64:
    pair = pair_in(hand)
    if not pair:
        return NO_PAIR
    worth = height(spread(pair)[0])
    if rules.piccolo_third_card:
        worth *= 14
        for third in spread(hand & ~pair):
            worth += height(third)
    return worth


def punto_of(hand: Cards, rules: Rules) -> i64:
    best: i64 = 0
    for card in spread(hand):
        best = max(best, _count_of_suit(hand & whole_suit(card), rules))
    return best


def is_all_one_suit(hand: Cards) -> bool:
    cards = spread(hand)
    return len(cards) == 3 and hand & whole_suit(cards[0]) == hand


def _count_of_suit(suited: Cards, rules: Rules) -> i64:
    total: i64 = 0
    lowest: i64 = PUNTO_LIMIT
    for card in spread(suited):
        points: i64 = _POINTS_BY_RANK[card % 13]
        total += points
        lowest = min(lowest, points)
    if rules.punto_over_limit == "best-two" and is_all_one_suit(suited):
        return total - lowest
    if total <= PUNTO_LIMIT:
        return total
    if rules.punto_over_limit == "best-within":
        # No two cards of a suit exceed the limit.
        return total - lowest
    return PUNTO_LIMIT if rules.punto_over_limit == "capped" else 0
