"""difflib with a bound on its work, which on repetitive text grows with the cube of the length."""

from collections import Counter
from collections.abc import Sequence
from difflib import Match, SequenceMatcher

MAX_COMPARISONS = 3_000_000


class BoundedMatcher(SequenceMatcher[str]):
    """A `SequenceMatcher` that reports the rest as replaced after a set amount of work."""

    def __init__(self, before: Sequence[str], after: Sequence[str]) -> None:
        super().__init__(None, before, after)
        counts = Counter(after)
        # difflib starts no match at an item that makes up more than 1% of a long sequence.
        popular = len(after) // 100 + 1 if len(after) >= 200 else len(after)
        self._costs = [1 + (counts[item] if counts[item] <= popular else 0) for item in before]
        self._comparisons = 0

    def find_longest_match(
        self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None
    ) -> Match:
        self._comparisons += sum(self._costs[alo:ahi])
        if self._comparisons > MAX_COMPARISONS:
            return Match(alo, blo, 0)
        return super().find_longest_match(alo, ahi, blo, bhi)
