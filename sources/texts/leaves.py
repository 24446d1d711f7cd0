"""A leaf: a stretch of a long text, short enough to select words in."""

import re
from itertools import pairwise

from sources.texts.anchors import Span

#: In characters. Leaves overlap, so that any passage lies whole on one of them.
LEAF = 8000
OVERLAP = 2000
_LEAD_IN = 160
_SPACE = re.compile(r"\s")


class Leaf:
    def __init__(self, text: str, start: int, marked: list[Span], length: int = LEAF) -> None:
        self._text, self._marked, self._length = text, marked, length
        self.start = start if start < len(text) else 0
        self.end = _word_from(text, self.start + length)
        self.span = self.start, self.end

    @property
    def earlier(self) -> int | None:
        return _word_from(self._text, self.start - self._length + OVERLAP) if self.start else None

    @property
    def later(self) -> int | None:
        return _word_from(self._text, self.end - OVERLAP) if self.end < len(self._text) else None

    @property
    def percent(self) -> int:
        """How far through the text the leaf begins."""
        return self.start * 100 // (len(self._text) or 1)

    def runs(self) -> list[tuple[str, bool]]:
        """The leaf's text in runs, each with whether it is marked."""
        edges = {at for span in self._marked for at in span if self.start < at < self.end}
        return [
            (self._text[left:right], any(a <= left and right <= b for a, b in self._marked))
            for left, right in pairwise([self.start, *sorted(edges), self.end])
        ]


def opening_before(text: str, at: int, lead_in: int = _LEAD_IN) -> int:
    """Where to begin a leaf so that it shows this position, with some text before it."""
    return _word_from(text, at - lead_in) if at > lead_in + _LEAD_IN else 0


def _word_from(text: str, at: int) -> int:
    """The start of the next word, in a script that has spaces."""
    if at <= 0:
        return 0
    space = _SPACE.search(text, at, at + 40)
    return space.end() if space else min(at, len(text))
