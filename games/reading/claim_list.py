"""The list of all public claims, paginated without counting them or sorting them all."""

from bisect import bisect_left, bisect_right
from itertools import accumulate

from django.db.models import QuerySet

from games.models import Claim
from games.research.counting import value_by_variant
from games.research.traits import CLAIMS


class AllPublicClaims:
    """An object list for a paginator. `claims` must be all public claims, ordered by variant."""

    def __init__(self, claims: QuerySet[Claim]) -> None:
        self._claims = claims
        sizes = value_by_variant(CLAIMS)
        self._variants = [variant for variant, _ in sizes]
        self._starts = list(accumulate((size for _, size in sizes), initial=0))

    def count(self) -> int:
        return self._starts[-1]

    def __getitem__(self, run: slice) -> QuerySet[Claim]:
        first, last = bisect_right(self._starts, run.start) - 1, bisect_left(self._starts, run.stop)
        before = self._starts[first]
        claims = self._claims.filter(variant__in=self._variants[first:last])
        start: int = run.start - before
        stop: int = run.stop - before
        return claims[start:stop]
