"""How high each card is, and how much it counts."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import CARD_KINDS, Cards, of_ranks, rank_of, spread
from games.engine.core.questions.answers import Answers
from games.engine.core.unboxed import ByCard

#: Heights are the digits of a hand's strength. A card of no rank has the height 0.
BASE: Final = 14
_BY_NUMBER: Final = "KQJT98765432A"


class Scale:
    """`ranks` has those of the pack from low to high. Their heights run from 1 to `top`."""

    def __init__(self, answers: Answers, pack: Cards) -> None:
        highest: list[str] = answers.get("top-ranks", [])
        order = highest + [rank for rank in _BY_NUMBER if rank not in highest]
        self.ranks = [rank for rank in order[::-1] if pack & of_ranks(rank)]
        self.top: i64 = len(self.ranks)
        heights = {rank: at + 1 for at, rank in enumerate(self.ranks)}
        points: dict[str, int] = answers.get("card-points", {})
        self.height = ByCard([heights.get(rank_of(card), 0) for card in range(CARD_KINDS)])
        self.points = ByCard([points.get(rank_of(card), 0) for card in range(CARD_KINDS)])
        self.most_points: i64 = max([0, *points.values()])

    def heights_of(self, cards: Cards) -> list[i64]:
        """From high to low."""
        return sorted([self.height[card] for card in spread(cards)], reverse=True)

    def total_of(self, cards: Cards) -> i64:
        total: i64 = 0
        for card in spread(cards):
            total += self.points[card]
        return total


def as_digits(heights: list[i64], places: i64) -> i64:
    """The first so many as one number, made up with noughts."""
    number: i64 = 0
    for at in range(places):
        number = number * BASE + (heights[at] if at < len(heights) else 0)
    return number


def shifted(number: i64, places: i64) -> i64:
    for _place in range(places):
        number *= BASE
    return number
