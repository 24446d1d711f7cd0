"""Checking a quotation against the attached copy of its source, and anchoring it there.

The copy is read as curators are shown it, with hidden names masked. So neither the verdict nor the
message tells them anything that they could not read for themselves.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from django.core.exceptions import ValidationError
from django.utils.text import Truncator

from sources.models import Passage, Source, SourceText
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import Document
from sources.records.history import Merger
from sources.records.masking import masking
from sources.records.record import Status
from sources.records.roles import Author
from sources.texts.anchors import LONGEST_ANCHOR, Anchor, Span, Words, words_of

MAX_OMISSIONS = 20
_ELLIPSIS = re.compile(r"…|\.\s?\.\s?\.")
#: An ellipsis, or a few words of the quoter's own, such as “[sic]” or “[the dealer]”.
_ELLIPSIS_OR_INSERTION = re.compile(rf"\[[^][]{{0,40}}\]|{_ELLIPSIS.pattern}")
#: Fewer words than this agree with some place in any book.
_TELLING_WORDS = 3


class QuotationError(ValueError):
    """A quotation cannot be anchored. The message is for a curator."""


class Copy:
    """The text of a source. Case, accents, punctuation and line breaks make no difference in it."""

    def __init__(self, source: Source, content: str) -> None:
        self.source, self._content = source, content

    @classmethod
    def of(cls, source: Source) -> "Copy | None":
        """The attached copy, unless it has been withdrawn."""
        text = SourceText.objects.filter(source=source).exclude(status=Status.WITHDRAWN).first()
        return cls(source, text.content) if text else None

    @cached_property
    def words(self) -> Words:
        return words_of(self._content)

    def has(self, quotation: str) -> bool:
        return bool(self._spans(quotation))

    def lacking(self, passages: Iterable[Passage]) -> list[Passage]:
        """The passages that quote words which it does not have."""
        return [each for each in passages if quotes_the_text(each) and not self.has(each.quotation)]

    def span_of(self, anchor: str) -> Span | None:
        read = Anchor.read(anchor) if anchor else None
        return self.words.locate([read]).get(read) if read else None

    def find(self, quotation: str, locator: str = "", near: Span | None = None) -> Span:
        """Where it has the words. If in several places: at `near`, or on the locator's page."""
        if not (spans := self._spans(quotation)):
            raise QuotationError(self._why_not_found(quotation))
        page = re.search("[0-9]+", locator)
        page_start = self._content.find(f"[[p. {page[0]}]]") if page else -1
        return min(spans, key=lambda at: (not _overlap(at, near), at[1] < page_start, at))

    def anchor(self, span: Span) -> str:
        return str(self.words.anchor_over(*span, any_length=True))

    def _spans(self, quotation: str) -> list[Span]:
        if len(Words(quotation)) > LONGEST_ANCHOR:
            return []
        readings = (
            [quotation],
            _ELLIPSIS.split(quotation),
            _ELLIPSIS_OR_INSERTION.split(quotation),
        )
        for pieces in dict.fromkeys(tuple(filter(Words, each)) for each in readings):
            if 0 < len(pieces) <= MAX_OMISSIONS + 1 and (spans := list(self._joined(pieces))):
                return spans
        return []

    def _joined(self, pieces: Iterable[str]) -> Iterator[Span]:
        """Yield each shortest span that has the pieces in order, and that an anchor can cover."""
        words = self.words
        first, *later = (words.spans_of(piece) for piece in pieces)
        starts: dict[int, int] = {}
        for start, end in first:
            for spans in later:
                if (index := bisect_left(spans, (end, end))) == len(spans):
                    break
                end = spans[index][1]
            else:
                starts[end] = start
        for end, start in starts.items():
            if words.count_before(end) - words.count_before(start) <= LONGEST_ANCHOR:
                yield start, end

    def _why_not_found(self, quotation: str) -> str:
        typed = Words(quotation)
        if not typed:
            return "There is no word in it."
        if len(typed) > LONGEST_ANCHOR or len(_ELLIPSIS.findall(quotation)) > MAX_OMISSIONS:
            return (
                f"A quotation may have {LONGEST_ANCHOR} words and {MAX_OMISSIONS} omissions. "
                "Divide it between passages."
            )
        return (
            f"The attached copy of {self.source} does not have “{Truncator(quotation).chars(60)}”."
            f"{self._departure(typed)} Quote it as the copy has it, or give no quotation."
        )

    def _departure(self, typed: Words) -> str:
        """A sentence that says where the quotation leaves the copy, if it begins like it."""

        def opening(count: int) -> str:
            return typed.text[: typed.start_of(count)]

        # Each opening that is found has all the shorter ones in it, so they can be bisected.
        counts = range(_TELLING_WORDS, len(typed))
        agreeing = bisect_left(counts, True, key=lambda n: not self.words.spans_of(opening(n)))
        if not agreeing:
            return ""
        words = self.words
        after = words.count_before(words.spans_of(opening(counts[agreeing - 1]))[0][1])
        end = words.start_of(after + 8) if after + 8 < len(words) else len(self._content)
        return f" It reads “… {words.reading(words.start_of(after - _TELLING_WORDS), end)} …”."


def quotes_the_text(passage: Passage) -> bool:
    """What is quoted from a moment of a recording was heard there, and need not be in any copy."""
    return bool(passage.quotation.strip()) and passage.recording_id is None


def masked_wording(passage: Passage) -> Document:
    """The `quotation` and `anchor` of a passage that is being written, as they will be stored."""
    written = {"quotation": passage.quotation, "anchor": passage.anchor}
    return masking().masked(passage, {"source": passage.source.key, **written})


def anchor_quotation(record: Passage, **signal: object) -> None:
    """Receive `record_validating`: anchor a new or changed quotation, or refuse it."""
    if not quotes_the_text(record):
        return
    stored = Passage.objects.filter(pk=record.pk).select_related("source").first()
    is_as_before = stored is not None and stored.quotation == record.quotation
    if stored and is_as_before and stored.source_id == record.source_id:
        return
    if (copy := Copy.of(record.source)) is None:
        return
    try:
        record.anchor = _anchor_for(
            record, copy, record.anchor != (stored.anchor if stored else "")
        )
    except QuotationError as error:
        # In a merge the copy comes to the quotation, just as when one is attached later.
        if not (stored and is_as_before and Merger.successors(Source, [stored.source.key])):
            raise ValidationError({"quotation": str(error)}) from None
    record.derive()


def _anchor_for(passage: Passage, copy: Copy, anchor_is_new: bool) -> str:
    """The passage's own anchor if that covers its quotation, and otherwise the quotation's."""
    shown = masked_wording(passage)
    anchored = copy.span_of(shown["anchor"])
    span = copy.find(shown["quotation"], passage.locator, anchored)
    if passage.anchor and anchor_is_new:
        if not _overlap(span, anchored):
            raise QuotationError("The anchor marks other words than these. Give one or the other.")
        return passage.anchor
    is_covered = anchored and anchored[0] <= span[0] and span[1] <= anchored[1]
    return passage.anchor if is_covered else copy.anchor(span)


def anchor_stored_quotations(
    record: SourceText, changed: Set[str], author: Author, **signal: object
) -> None:
    """Receive `record_changed`: anchor the quotations that were stored before the copy came.

    A draft copy changes no passage, since no editor has seen it yet.
    """
    if not (changed & {"content", "source", "status"} and record.status == Status.PUBLISHED):
        return
    copy = Copy(record.source, record.content)
    for passage in filter(quotes_the_text, record.source.passages.filter(excerpt=None)):
        with suppress(QuotationError):
            anchor = copy.anchor(copy.find(passage.quotation, passage.locator))
            change = Change.to(passage, {"anchor": anchor}, "Found its quotation in the new copy.")
            apply_change(replace(change, keeps_review=True), author)


def _overlap(one: Span, other: Span | None) -> bool:
    return other is not None and one[0] < other[1] and other[0] < one[1]
