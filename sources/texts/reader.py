"""An attached text cut into pages and paragraphs, with the passages found in it marked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from sources.models import Excerpt
from sources.texts.anchors import Span

#: In characters. A page ends at the first end of a paragraph after this many.
PAGE = 60_000


class Run(NamedTuple):
    text: str
    #: The shortest excerpt over it.
    excerpt: Excerpt | None
    #: Whether it is among the words that a search found, and whether they begin with it.
    is_found: bool
    is_first_found: bool


@dataclass(frozen=True)
class Paragraph:
    """`opening` excerpts begin here."""

    runs: list[Run]
    opening: list[Excerpt]


def pages_of(text: str) -> list[list[Span]]:
    pages: list[list[Span]] = [[]]
    for span in _paragraphs(text):
        if pages[-1] and span[0] - pages[-1][0][0] >= PAGE:
            pages.append([])
        pages[-1].append(span)
    return pages


def marked(
    text: str, spans: list[Span], excerpts: Sequence[Excerpt], found: Span = (0, 0)
) -> Iterator[Paragraph]:
    for start, end in spans:
        here = [each for each in excerpts if each.start < end and start < each.end]
        ends = [*found, *(at for each in here for at in (each.start, each.end))]
        edges = {at for at in ends if start < at < end}
        runs = []
        for left, right in pairwise([start, *sorted(edges), end]):
            covering = [each for each in here if each.start <= left and right <= each.end]
            shortest = min(covering, key=_length, default=None)
            is_found = found[0] <= left and right <= found[1]
            runs.append(Run(text[left:right], shortest, is_found, is_found and left == found[0]))
        yield Paragraph(runs, [each for each in here if each.start >= start])


def _length(excerpt: Excerpt) -> int:
    return excerpt.end - excerpt.start


def _paragraphs(text: str) -> Iterator[Span]:
    """Split at blank lines, or at every line in a text that is not wrapped."""
    is_wrapped = text.count("\n\n") * 40 > text.count("\n")
    at = 0
    for gap in re.finditer(r"\n[^\S\n]*\n\s*|\Z" if is_wrapped else r"\n\s*|\Z", text):
        # A file with no breaks at all is still served in pieces.
        yield from pairwise([*range(at, gap.start(), PAGE), gap.start()])
        at = gap.end()
