"""The matches in the books and transcripts that one reader may see, and where each leads."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.expressions import RawSQL
from django.urls import reverse

from archive.models import TextSegment
from archive.search.full_text import TEXTS
from archive.search.query import Query
from archive.search.ranking import MAX_RANKED
from archive.search.segments import (
    NUMBER_BITS,
    TEXT_BITS,
    TEXT_KINDS,
    kind_and_id,
    segment_ids,
)
from archive.search.snippets import Snippet
from sources.fieldwork.transcripts.moments import row_url
from sources.media.times import Span
from sources.models import Source, SourceText, Transcript
from sources.reading.evidence import Reader
from sources.records.queries.expressions import among
from sources.records.queries.scope import public_queryset
from sources.records.roles import role_of

_ALL_IDS = segment_ids(0, len(TEXT_KINDS) << TEXT_BITS)


@dataclass(frozen=True)
class TextHit:
    #: A transcript, or the source whose attached copy matched.
    record: Source | Transcript
    #: A key of `TEXT_KINDS`.
    collection: str
    #: The printed page or the time, if the text has them.
    place: str
    url: str
    snippet: Snippet
    #: Whether the reader sees it only as a curator.
    is_hidden: bool
    is_in_a_text = True

    @property
    def kind(self) -> str:
        return "in a book" if self.collection == "texts" else "in a transcript"

    @property
    def title(self) -> str:
        return ", ".join(filter(None, [str(self.record), self.place]))


class TextMatches:
    """The index has every text, so not even a count may leave here before the scope is applied."""

    def __init__(self, query: Query, reader: Reader) -> None:
        self._query, self._is_curator = query, role_of(reader) is not None
        expression = query.expression if query.words else ""
        found = TEXTS.count_by_high_bits(expression, _ALL_IDS, NUMBER_BITS) if expression else {}
        matched = {kind_and_id(number): number for number in found}
        #: The numbers of the visible texts that match, by kind.
        self._numbers: dict[str, list[int]] = {}
        self.counts: Counter[str] = Counter()
        for kind in dict.fromkeys(kind for kind, _ in matched):
            ids = among(pk for each, pk in matched if each == kind)
            for pk in self._visible(kind).filter(pk__in=ids).values_list("pk", flat=True):
                self._numbers.setdefault(kind, []).append(matched[kind, pk])
                self.counts[kind] += found[matched[kind, pk]]

    def segments(self, kind: str, window: slice) -> list[TextSegment]:
        """A slice of one kind's matches, or of all. Those with the very phrase come first."""
        kinds = [each for each in self._numbers if kind in ("", each)]
        matching, params = TEXTS.matching(self._query.expression, _ALL_IDS)
        visible = among(number for each in kinds for number in self._numbers[each])
        sql = f"SELECT id FROM ({matching}) AS found WHERE id >> {NUMBER_BITS} IN ({visible.sql})"
        params += visible.params
        if sum(self.counts[each] for each in kinds) > MAX_RANKED:
            limits = [window.stop - window.start, window.start]
            page = RawSQL(f"{sql} ORDER BY 1 LIMIT %s OFFSET %s", [*params, *limits])
            return list(TextSegment.objects.filter(pk__in=page).order_by("pk"))
        lacks_phrase = RawSQL("words NOT LIKE %s", [f"%{self._query.phrase}%"])
        segments = TextSegment.objects.filter(pk__in=RawSQL(sql, params))
        return list(segments.order_by(lacks_phrase, "pk")[window])

    def hits(self, segments: list[TextSegment]) -> list[TextHit]:
        owners = [kind_and_id(segment.pk >> NUMBER_BITS) for segment in segments]
        texts: dict[tuple[str, int], Any] = {}
        for kind in {kind for kind, _ in owners}:
            is_public = Exists(public_queryset(TEXT_KINDS[kind]).filter(pk=OuterRef("pk")))
            rows = self._visible(kind).filter(pk__in=[pk for each, pk in owners if each == kind])
            rows = rows.select_related("source").only("slug", "source")
            texts |= {(kind, row.pk): row for row in rows.annotate(is_hidden=~is_public)}
        return [
            (_in_book if owner[0] == "texts" else _in_transcript)(
                texts[owner], segment, Snippet.of(segment.text, self._query)
            )
            for owner, segment in zip(owners, segments, strict=True)
            if owner in texts
        ]

    def _visible(self, kind: str) -> QuerySet[Any]:
        """Those whose pages open for the reader. A book is read under its source's address."""
        if not self._is_curator:
            return public_queryset(TEXT_KINDS[kind]).order_by()
        if TEXT_KINDS[kind] is Transcript:
            return Transcript.objects.all()
        return SourceText.objects.filter(Source.public_filter("source__"))


def _in_book(book: Any, segment: TextSegment, snippet: Snippet) -> TextHit:
    start, end = (segment.start + at for at in snippet.span)
    (page,) = segment.place_at(snippet.span[0])
    url = f"{reverse('sources-read', args=[book.source.slug])}?words={start}-{end}#_words"
    return TextHit(book.source, "texts", page and f"p. {page}", url, snippet, book.is_hidden)


def _in_transcript(transcript: Any, segment: TextSegment, snippet: Snippet) -> TextHit:
    row, times = segment.place_at(snippet.span[0])
    span = Span.read(times or "")
    place, url = span.opening if span else "", row_url(transcript, row, span)
    return TextHit(transcript, "transcripts", place, url, snippet, transcript.is_hidden)
