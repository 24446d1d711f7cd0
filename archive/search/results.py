"""Search results: records, checked against the public scope again, then books and transcripts."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from archive.models import SearchEntry, TextSegment
from archive.search.documents import ALL_IDS, BY_KIND, NAMED_KINDS
from archive.search.full_text import RECORDS, any_of, exactly
from archive.search.index import index_ended_embargoes
from archive.search.near_misses import best_subset, near_misses
from archive.search.query import Query
from archive.search.ranking import RecordMatches
from archive.search.segments import TEXT_KINDS
from archive.search.snippets import Snippet
from archive.search.text_matches import TextHit, TextMatches
from sources.models import Language, Passage, Region
from sources.reading.evidence import Reader
from sources.records.dates import today
from sources.records.queries.expressions import among
from sources.records.record import Record
from sources.texts.spelling import normalized

#: What a search can be narrowed to.
KINDS = (*BY_KIND, *TEXT_KINDS)
#: The optional relations that the search page shows beside a title.
PLACES: dict[str, type[Record]] = {"language": Language, "region": Region}
Entry = SearchEntry | TextSegment


class Search:
    """One search. If the text matches nothing, `query` is `corrected` to a near miss that does.

    Failing that, and only with `allow_subset`, it is `narrowed` to some of its words.
    """

    def __init__(self, text: str, reader: Reader = None, *, allow_subset: bool = False) -> None:
        index_ended_embargoes()
        self._run(Query.parse(text), reader)
        # Also when a book matches, since a slip of the fingers is often a word of some book.
        self.near_misses = [] if self._records else near_misses(self.query)
        self.corrected = bool(self.near_misses) and not self.counts
        self.narrowed = False
        if self.corrected:
            self._run(self.near_misses[0], reader)
        elif allow_subset and not self.counts and (subset := best_subset(self.query)):
            self.narrowed = True
            self._run(subset, reader)

    def _run(self, query: Query, reader: Reader) -> None:
        self.query, self._records, self._texts = query, query.counts(), TextMatches(query, reader)
        self.counts = self._records | self._texts.counts

    def near_miss_labels(self) -> list[str]:
        """Each near miss as a record spells it, if one has that name: “lĕkoh” for “lekoh”."""
        phrases = [each.phrase for each in self.near_misses]
        if not phrases:
            return []
        expression = any_of(exactly(phrase.split()) for phrase in phrases)
        titled = f"^\\|({'|'.join(phrases)})\\|"
        found = SearchEntry.objects.filter(pk__in=RawSQL(*RECORDS.matching(expression, ALL_IDS)))
        entries = found.filter(kind__in=NAMED_KINDS, names__regex=titled).order_by("-pk")
        titles = {normalized(str(record)): str(record) for record in _records(entries).values()}
        return [titles.get(each.phrase, each.written) for each in self.near_misses]

    def entries(self, kind: str = "") -> "Entries":
        counts = {each: number for each, number in self._records.items() if kind in ("", each)}
        return Entries(RecordMatches(self.query, counts), self._texts, kind)

    def hits(self, entries: Iterable[Entry], with_places: bool = False) -> list["Hit | TextHit"]:
        entries = list(entries)
        of_records = [each for each in entries if isinstance(each, SearchEntry)]
        records = _records(of_records)
        if with_places:
            _load_places(list(records.values()))
        hits = [
            _hit(records[entry.pk], entry.text, self.query)
            for entry in of_records
            if entry.pk in records
        ]
        return [*hits, *self._texts.hits([e for e in entries if isinstance(e, TextSegment)])]


def _hit(record: Record, text: str, query: Query) -> "Hit":
    """A passage's snippet is of one text alone, so that it can say whose words they are."""
    if not isinstance(record, Passage):
        return Hit(record, Snippet.of(text, query))
    texts = {"Archive’s summary": record.summary}
    if record.source.is_open:
        texts |= {"The source’s words": record.quotation, "Translation": record.translation}
    hits = [Hit(record, Snippet.of(each, query), whose) for whose, each in texts.items() if each]
    return max(
        hits,
        key=lambda hit: sum(is_match for _, is_match in hit.snippet.pieces),
        default=Hit(record, Snippet.of("", query)),
    )


def _records(entries: Iterable[SearchEntry]) -> dict[int, Record]:
    """By each entry's id, its record, if that is public."""
    entries = list(entries)
    records: dict[tuple[str, int], Record] = {}
    for kind in {entry.kind for entry in entries}:
        ids = among(entry.record_id for entry in entries if entry.kind == kind)
        records |= {(kind, r.pk): r for r in _hit_queryset(kind, today()).filter(pk__in=ids)}
    return {e.pk: record for e in entries if (record := records.get((e.kind, e.record_id)))}


@lru_cache(maxsize=2 * len(BY_KIND))
def _hit_queryset(kind: str, day: str) -> QuerySet[Record]:
    """Cached, since it is slow to build, and by day, since the scope tests embargoes."""
    model, fields = BY_KIND[kind].model, BY_KIND[kind].hit_fields
    places = [name for name in PLACES if hasattr(model, f"{name}_id")]
    queryset: QuerySet[Record] = model.objects.public().only("slug", *fields, *places).order_by()
    joined = {field.partition("__")[0] for field in fields if "__" in field}
    return queryset.select_related(*joined) if joined else queryset


def _load_places(records: list[Record]) -> None:
    """Set each record's `PLACES`, in one query for all models. A hidden one becomes `None`."""
    for name, model in PLACES.items():
        if placed := [(r, pk) for r in records if (pk := getattr(r, f"{name}_id", None))]:
            queryset = _hit_queryset(model.collection, today())
            places = {each.pk: each for each in queryset.filter(pk__in={pk for _, pk in placed})}
            for record, pk in placed:
                setattr(record, name, places.get(pk))


class Entries:
    """The matching records and then the matches in texts, as a `Paginator` takes them."""

    def __init__(self, records: RecordMatches, texts: TextMatches, kind: str) -> None:
        self._records, self._texts, self._kind = records, texts, kind
        self._in_texts = texts.counts[kind] if kind else texts.counts.total()

    def __len__(self) -> int:
        return len(self._records) + self._in_texts

    def __getitem__(self, window: slice) -> list[Entry]:
        before = len(self._records)
        rest = slice(max((window.start or 0) - before, 0), min(window.stop, len(self)) - before)
        segments = self._texts.segments(self._kind, rest) if rest.start < rest.stop else []
        return [*self._records[window], *segments]


@dataclass(frozen=True)
class Hit:
    record: Record
    snippet: Snippet
    whose: str = ""
    is_in_a_text = False

    @property
    def collection(self) -> str:
        return self.record.collection

    @property
    def kind(self) -> str:
        return str(self.record._meta.verbose_name)

    @property
    def title(self) -> str:
        return str(self.record)

    @property
    def url(self) -> str:
        return self.record.get_absolute_url()
