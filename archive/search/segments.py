"""Indexing attached books and transcripts, in segments of about a paragraph.

All of them are indexed, from their masked columns. Who may see one is decided at each search.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from archive.models import TextSegment
from archive.search.full_text import pair_tokens
from sources.fieldwork.transcripts.alignment import Row
from sources.fieldwork.transcripts.script import Script
from sources.models import SourceText, Transcript
from sources.texts.anchors import without_marks
from sources.texts.page_links import page_marks
from sources.texts.spelling import normalized

Text = SourceText | Transcript
#: By the name that narrows a search to them, in the order of their matches.
TEXT_KINDS: dict[str, type[Text]] = {"transcripts": Transcript, "texts": SourceText}
#: A segment's id is its kind's index, then its text's id, then its own number in the text.
TEXT_BITS, NUMBER_BITS = 40, 20
#: In characters. A segment ends at the best break after the shortest length.
SHORTEST_IN_A_BOOK, SHORTEST_IN_A_TRANSCRIPT, LONGEST = 400, 160, 1600
_BREAKS = [re.compile(each) for each in (r"\n\s*\n", r"[.!?]\s|[。！？؟]", r"\s")]
_SPLIT_WORD = re.compile(r"\b(\w{1,30})[-\u00ad]\r?\n\s*(\w+)")

#: Where a segment begins in a book, its text, and its `places`.
Piece = tuple[int, str, list[Any]]


def text_number(model: type[Text], pk: int) -> int:
    """What the ids of a text's segments have in common."""
    return list(TEXT_KINDS.values()).index(model) << TEXT_BITS | pk


def kind_and_id(number: int) -> tuple[str, int]:
    index, pk = divmod(number, 1 << TEXT_BITS)
    return list(TEXT_KINDS)[index], pk


def segment_ids(first: int, after: int) -> range:
    """The ids of the segments of the texts with a range of numbers."""
    return range(first << NUMBER_BITS, after << NUMBER_BITS)


def text_changed(record: Text, deleted: bool, **kwargs: object) -> None:
    model = type(record)
    if not deleted:
        _index(model, record.pk)
        return
    # Its id has gone with it, so delete whatever lies between the texts that remain.
    kept = sorted(model.objects.values_list("pk", flat=True))
    for before, after in zip([0, *kept], [*kept, (1 << TEXT_BITS) - 1], strict=True):
        if before + 1 < after:
            _delete(segment_ids(text_number(model, before + 1), text_number(model, after)))


def rebuild() -> None:
    TextSegment.objects.all().delete()
    for model in TEXT_KINDS.values():
        for pk in list(model.objects.values_list("pk", flat=True)):
            _index(model, pk)


def _index(model: type[Text], pk: int) -> None:
    number = text_number(model, pk)
    ids = segment_ids(number, number + 1)
    _delete(ids)
    stored = model.objects.get(pk=pk)
    pieces = _of_book(stored) if isinstance(stored, SourceText) else _of_transcript(stored)
    TextSegment.objects.bulk_create(
        (
            TextSegment(
                id=pk, start=start, text=text, places=places, words=f"{words} {pair_tokens(words)}"
            )
            for pk, (start, text, places) in zip(ids, pieces, strict=False)
            if (words := normalized(f"{text} {_rejoined(text)}"))
        ),
        batch_size=500,
    )


def _rejoined(text: str) -> str:
    """The words that a hyphen splits at the end of a line."""
    return " ".join(map("".join, _SPLIT_WORD.findall(text)))


def _delete(ids: range) -> None:
    TextSegment.objects.filter(pk__gte=ids.start, pk__lt=ids.stop).delete()


def _of_book(book: SourceText) -> Iterator[Piece]:
    """Its places are printed pages."""
    pages = [(0, ""), *page_marks(book.content)]
    starts = [at for at, _ in pages]
    for start, text in _cut(without_marks(book.content)):
        here = pages[bisect_right(starts, start) - 1 : bisect_right(starts, start + len(text))]
        yield start, text, [[max(at - start, 0), page] for at, page in here]


def _of_transcript(transcript: Transcript) -> Iterator[Piece]:
    """Its places are rows, each with its number and times. Captions split sentences, so short
    rows go together, and their translations follow them."""
    group: list[tuple[int, Row]] = []
    rows = Script(transcript).rows
    for number, row in enumerate(rows, 1):
        group.append((number, row))
        length = sum(len(each.original or each.translation) for _, each in group)
        if length >= SHORTEST_IN_A_TRANSCRIPT or number == len(rows):
            yield from _of_rows(group)
            group = []


def _of_rows(rows: list[tuple[int, Row]]) -> Iterator[Piece]:
    parts = [
        (words, [number, row.span and row.span.fragment])
        for side in ("original", "translation")
        for number, row in rows
        if (words := getattr(row, side))
    ]
    starts = [0, *accumulate(len(words) + 1 for words, _ in parts)]
    for start, text in _cut(" ".join(words for words, _ in parts), SHORTEST_IN_A_BOOK * 2):
        places = [
            [max(at - start, 0), *place]
            for at, (words, place) in zip(starts, parts, strict=False)
            if start <= at + len(words) and at < start + len(text)
        ]
        yield 0, text, places


def _cut(text: str, shortest: int = SHORTEST_IN_A_BOOK) -> Iterator[tuple[int, str]]:
    """Cut after a paragraph, or failing that a sentence, or a word."""
    start = 0
    while start < len(text):
        breaks = (each.search(text, start + shortest, start + LONGEST) for each in _BREAKS)
        end = next((found.end() for found in breaks if found), start + LONGEST)
        yield start, text[start:end]
        start = end
