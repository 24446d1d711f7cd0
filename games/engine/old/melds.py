"""Sets and runs, and the way of grouping a hand that leaves least outside them.

A group never holds the same card twice, so it fits one mask. A hand from two packs takes two: the
cards that it holds, and the `twins` among them, of which it holds both copies.
"""

from collections.abc import Iterable
from itertools import combinations
from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import (
    NO_CARDS,
    PACK_SIZE,
    RANKS,
    Card,
    Cards,
    count,
    gathered,
    holds,
    of_ranks,
    only,
    rank_of,
    spread,
    whole_suit,
)

_ONE_SUIT: Final = 0x1FFF
_ACES: Final = of_ranks("A")
_SUITS: Final = [whole_suit(ace) for ace in spread(_ACES)]


def run_order(ace_in_runs: str, courts_in_runs: str) -> str:
    """The ranks as they follow one another. No run goes on past either end."""
    courts = "JQK" if courts_in_runs == "jack-queen-king" else "QJK"
    return "A23456789T" + courts + ("A" if ace_in_runs == "low-or-high" else "")


def stretches(order: str, length: i64) -> list[str]:
    """Each choice of so many ranks in a row."""
    return [order[at : at + length] for at in range(len(order) - length + 1)]


def runs_in_one_suit(ranks: list[str]) -> list[Cards]:
    return [of_ranks(stretch) & suit for stretch in ranks for suit in _SUITS]


def runs_in_any_suits(ranks: list[str]) -> list[Cards]:
    found: list[Cards] = []
    for stretch in ranks:
        begun: list[Cards] = [NO_CARDS]
        for rank in stretch:
            cards = spread(of_ranks(rank))
            begun = [run | only(card) for run in begun for card in cards]
        found.extend(begun)
    return found


def runs_of_at_least(shortest: i64, order: str) -> list[Cards]:
    """Those in one suit."""
    ranks = [each for length in range(shortest, 14) for each in stretches(order, length)]
    return runs_in_one_suit(ranks)


def sets_of(size: i64) -> list[Cards]:
    return [gathered(some) for rank in RANKS for some in combinations(spread(of_ranks(rank)), size)]


def ranks_held_thrice(hand: Cards) -> Cards:
    """As spades."""
    spades, hearts, diamonds, clubs = hand & _ONE_SUIT, hand >> 13, hand >> 26, hand >> 39
    return (spades & hearts & (diamonds | clubs)) | (diamonds & clubs & (spades | hearts))


def has_four_of_a_suit(hand: Cards) -> bool:
    while hand:
        if count(hand & _ONE_SUIT) >= 4:
            return True
        hand >>= 13
    return False


def trios_in(hand: Cards) -> list[Cards]:
    """Each three of a kind. Four of a kind holds four of them."""
    aces: Cards = _ACES
    found: list[Cards] = []
    for rank in spread(ranks_held_thrice(hand)):
        alike = hand & (aces << rank)
        found.extend([alike] if count(alike) == 3 else one_short(alike))
    return found


def one_short(group: Cards) -> list[Cards]:
    return [group ^ only(card) for card in spread(group)]


def held_in(hand: Cards, groups: list[Cards]) -> list[Cards]:
    return [group for group in groups if hand & group == group]


def as_laid(group: Cards, order: str) -> list[Card]:
    """A group's cards from low to high, with the ace last if it follows the king."""
    ranks = {rank_of(card) for card in spread(group)}
    ladder = order[1:] if order[-1] == "A" and "K" in ranks and "2" not in ranks else order[:13]
    return [card for rank in ladder for card in spread(group & of_ranks(rank))]


def points_by_card(card_points: Iterable[tuple[str, int]]) -> list[i64]:
    worth = dict(card_points)
    return [worth.get(rank_of(card), 0) for card in range(PACK_SIZE)]


def points_in(cards: Cards, points: list[i64]) -> i64:
    total: i64 = 0
    for card in spread(cards):
        total += points[card]
    return total


class Arrangement:
    """A hand parted into groups and loose cards, with the points of the loose ones."""

    def __init__(self, groups: list[Cards], loose: list[Card], points: i64) -> None:
        self.groups = groups
        self.loose = loose
        self.points = points

    def beats(self, other: "Arrangement") -> bool:
        if self.points != other.points:
            return self.points < other.points
        return len(self.loose) < len(other.loose)


def arrange(hand: Cards, twins: Cards, groups: list[Cards], points: list[i64]) -> Arrangement:
    """The least loose points, found by trying each card loose and in each group that it fits.

    Of arrangements that are as good, it takes the one whose groups come first in `groups`.
    """
    if not hand:
        return Arrangement([], [], 0)
    lowest = hand & -hand
    card = spread(lowest)[0]
    possible = held_in(hand, groups)
    rest = _arrange_without(lowest, hand, twins, possible, points)
    best = Arrangement(rest.groups, [card, *rest.loose], rest.points + points[card])
    for group in possible:
        if holds(group, card):
            rest = _arrange_without(group, hand, twins, possible, points)
            if rest.beats(best):
                best = Arrangement([group, *rest.groups], rest.loose, rest.points)
    return best


def _arrange_without(
    cards: Cards, hand: Cards, twins: Cards, groups: list[Cards], points: list[i64]
) -> Arrangement:
    return arrange((hand & ~cards) | (twins & cards), twins & ~cards, groups, points)


def longest_first(groups: Iterable[Cards]) -> list[Cards]:
    return [group for _, group in sorted([(-count(group), group) for group in groups])]
