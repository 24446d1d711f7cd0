"""Setting a translation beside its original."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate

from sources.media.cues import Cue
from sources.media.times import Span

_NEIGHBOURS = 30


@dataclass
class Row:
    span: Span | None
    original: str
    translation: str = ""


def aligned(original: list[Cue], translation: list[Cue]) -> list[Row] | None:
    """By time if both have times, or else one for one. `None` if that would be a guess."""
    rows = [Row(cue.span, cue.words) for cue in original]
    if not translation:
        return rows
    if original[-1].span and translation[-1].span:
        return _by_time(rows, translation)
    if len(original) != len(translation):
        return None
    pairs = zip(original, translation, strict=True)
    return [Row(one.span or other.span, one.words, other.words) for one, other in pairs]


def _by_time(rows: list[Row], translation: list[Cue]) -> list[Row]:
    """Each cue joins the row with the same times, or else the first that it mostly overlaps."""
    reached = list(accumulate((row.span.end if row.span else -1 for row in rows), max))
    same = defaultdict(list)
    for each in reversed(rows):
        same[each.span].append(each)
    apart = []
    for cue in translation:
        row = same[cue.span].pop() if same[cue.span] else None
        if row is None and cue.span:
            first = bisect_right(reached, cue.span.start)
            near = rows[first : first + _NEIGHBOURS]
            row = next((r for r in near if r.span and mostly_overlap(r.span, cue.span)), None)
        if row is None:
            apart.append(Row(cue.span, "", cue.words))
        else:
            row.translation = f"{row.translation}\n{cue.words}".lstrip()
    return sorted([*rows, *apart], key=lambda row: row.span.start if row.span else -1)


def mostly_overlap(one: Span, other: Span) -> bool:
    shorter = min(one.end - one.start, other.end - other.start)
    return one.shared_with(other) >= shorter / 2
