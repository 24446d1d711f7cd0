"""Running totals from which ratios and their intervals are worked out.

Each trial gives a few whole numbers for a measure. Only their sums and the sums of their products
are kept. These are exact, so they take no more room as trials are added, and come out the same in
whatever order or portions they were added.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations_with_replacement
from math import sqrt

from games.lab.trials.intervals import Z, student, wilson

Sums = dict[str, list[int]]
PLACES = 6


def count(sums: Sums, measure: str, *numbers: int) -> None:
    """Add one trial: a part and a whole, or a part and a whole for each of two sides."""
    add(sums, {measure: [a * b for a, b in combinations_with_replacement((1, *numbers), 2)]})


def add(sums: Sums, more: Mapping[str, Sequence[int]]) -> None:
    for measure, totals in more.items():
        held = sums.get(measure) or [0] * len(totals)
        sums[measure] = [a + b for a, b in zip(held, totals, strict=True)]


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def rounded(cls, value: float, low: float, high: float) -> "Estimate":
        # Adding zero turns a negative zero into a plain one.
        return cls(*(round(each, PLACES) + 0.0 for each in (value, low, high)))

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


class Ratios:
    """The ratio of part to whole for each side of a measure. Trials are the independent units."""

    def __init__(self, totals: Sequence[int]) -> None:
        size = next(n for n in (3, 5) if n * (n + 1) // 2 == len(totals))
        places = combinations_with_replacement(range(size), 2)
        self._products = dict(zip(places, totals, strict=True))
        self.trials = totals[0]

    def mean(self, side: int = 0) -> Estimate:
        return self._with_students_interval({side: 1})

    def difference(self) -> Estimate:
        """The second side's less the first's, paired by trial."""
        return self._with_students_interval({0: -1, 1: 1})

    def share(self, side: int = 0) -> Estimate:
        """Wilson's interval, for as many independent cases as would give this variance."""
        share, variance = self._ratio(side), self._variance({side: 1})
        cases: float = self.trials
        if variance and self._whole(side) > self.trials:
            worth = min(float(share * (1 - share) / variance), self._whole(side))
            cases = worth * (Z / student(self.trials - 1)) ** 2
        low, high = wilson(float(share) * cases, cases)
        return Estimate.rounded(float(share), low, high)

    def _whole(self, side: int) -> int:
        # A deal can be over before anyone has moved.
        return self._products[0, 2 * side + 2] or 1

    def _ratio(self, side: int) -> Fraction:
        return Fraction(self._products[0, 2 * side + 1], self._whole(side))

    def _with_students_interval(self, signs: dict[int, int]) -> Estimate:
        value = float(sum(sign * self._ratio(side) for side, sign in signs.items()))
        margin = student(max(self.trials - 1, 1)) * sqrt(self._variance(signs))
        return Estimate.rounded(value, value - margin, value + margin)

    def _variance(self, signs: dict[int, int]) -> Fraction:
        """By the delta method: each trial's part, less the ratio times its whole."""
        weights = {}
        for side, sign in signs.items():
            weights[2 * side + 1] = Fraction(sign, self._whole(side))
            weights[2 * side + 2] = -sign * self._ratio(side) / self._whole(side)
        squares = sum(
            weights[a] * weights[b] * self._products[min(a, b), max(a, b)]
            for a in weights
            for b in weights
        )
        return squares * Fraction(self.trials, max(self.trials - 1, 1))
