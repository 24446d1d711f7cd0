"""The list of all public claims, cut into pages without counting them or sorting them all."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import Any

from games.research.counting import value_by_variant
from games.research.traits import CLAIMS


class EveryClaim:
    """For a paginator. `claims` must be all that are public, in the order of their variants."""

    def __init__(self, claims: Any) -> None:
        self._claims = claims
        sizes = value_by_variant(CLAIMS)
        self._variants = [variant for variant, _ in sizes]
        self._starts = list(accumulate((size for _, size in sizes), initial=0))

    def count(self) -> int:
        return self._starts[-1]

    def __getitem__(self, run: slice) -> Any:
        first, last = bisect_right(self._starts, run.start) - 1, bisect_left(self._starts, run.stop)
        before = self._starts[first]
        claims = self._claims.filter(variant__in=self._variants[first:last])
        return claims[run.start - before : run.stop - before]
