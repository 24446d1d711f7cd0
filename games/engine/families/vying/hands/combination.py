"""One row of the table of combinations: which cards make it, and how well."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Cards, count, first_of, spread, whole_suit
from games.engine.core.questions.values import Row
from games.engine.families.vying.hands.scale import BASE, Scale, as_digits

#: Twice the most that a hand can count has no more digits than this.
_DIGITS_OF_POINTS: Final = 3


class Combination:
    """`second` of its cards are of a second rank. `digits` is the length of its `key`."""

    def __init__(self, row: Row, scale: Scale) -> None:
        self.scale = scale
        self.name: str = row["name"]
        self.rule = f"combinations/{self.name}"
        self.place: i64 = row["place"]
        self.size: i64 = row["cards"]
        self.is_set: bool = row["ranks"] == "equal"
        self.is_sequence: bool = row["ranks"] in ("sequence", "sequence-either-end")
        self.top_rank_also_low: bool = row["ranks"] == "sequence-either-end"
        self.second: i64 = row.get("second-set", 0)
        self.one_suit: bool = row.get("suits") == "one"
        self.different_suits: bool = row.get("suits") == "different"
        self.with_turned: bool = row.get("with-turned-card", False)
        self.second_turn: bool = row.get("second-turn", False)
        self.least_points: i64 = row.get("least-points", 0)
        self.by_points: bool = "compared-by" in row
        self.sequence_breaks_ties: bool = row.get("compared-by") == "points-then-sequence"
        self.premium: i64 = row.get("premium", 0)
        self.premium_if_beaten: i64 = row.get("premium-if-beaten", 0)
        self.premium_from_earners: i64 = row.get("premium-from-earners", 0)
        self.digits: i64 = self.size
        if self.by_points:
            self.digits = _DIGITS_OF_POINTS
        elif self.is_set or self.is_sequence:
            self.digits = 2 if self.second else 1

    def key(self, natural: Cards) -> i64:
        """How good a one these cards make, with wild cards for those that it lacks. 0 is none."""
        if not self._suits_fit(natural):
            return 0
        scale, heights = self.scale, self.scale.heights_of(natural)
        wild: i64 = self.size - len(heights)
        if self.is_set:
            key = self._as_sets(heights)
        elif self.is_sequence:
            key = self._as_sequence(heights)
        else:
            key = as_digits([scale.top] * wild + heights, self.size)
        if not key or not (self.least_points or self.by_points):
            return key
        points = scale.total_of(natural) + wild * scale.most_points
        if points < self.least_points:
            return 0
        if not self.by_points:
            return key
        return 2 * points + (2 if self.sequence_breaks_ties and self._has_a_run(heights) else 1)

    def points_in(self, key: i64) -> i64:
        return (key - 1) // 2

    def _suits_fit(self, natural: Cards) -> bool:
        if self.one_suit and natural:
            return natural & whole_suit(first_of(natural)) == natural
        if self.different_suits:
            for card in spread(natural):
                if count(natural & whole_suit(card)) > 1:
                    return False
        return True

    def _has_a_run(self, heights: list[i64]) -> bool:
        """Whether any two of its cards are in sequence, as a wild card can always be."""
        if len(heights) < self.size:
            return True
        return any(heights[at - 1] - heights[at] == 1 for at in range(1, len(heights)))

    def _as_sets(self, heights: list[i64]) -> i64:
        top = self.scale.top
        if not self.second:
            return top if not heights else heights[0] if heights[0] == heights[-1] else 0
        best: i64 = 0
        ranks: list[i64] = [top, top - 1, *heights[:1], *heights[-1:]]
        for first in ranks:
            for second in ranks:
                many, few = heights.count(first), heights.count(second)
                fits = many <= self.size - self.second and few <= self.second
                if first != second and fits and many + few == len(heights):
                    best = max(best, first * BASE + second)
        return best

    def _as_sequence(self, heights: list[i64]) -> i64:
        """The height of its best card."""
        top = self.scale.top
        if len(set(heights)) < len(heights) or self.size > top:
            return 0
        if not heights or heights[0] - heights[-1] < self.size:
            return min(top, heights[-1] + self.size - 1) if heights else top
        if self.top_rank_also_low and heights[0] == top and heights[1] < self.size:
            return self.size - 1
        return 0
