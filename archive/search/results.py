"""Search results: the matching records, checked against the public scope again, with snippets."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from django.db.models import QuerySet

from archive.models import SearchEntry
from archive.search.documents import BY_KIND, ID_BITS, NUMEROUS, first_id
from archive.search.index import index_ended_embargoes
from archive.search.query import MAX_RANKED, Query
from sources.models import Language, Region
from sources.records.dates import today
from sources.records.queries.expressions import among
from sources.records.record import Record
from sources.texts.folding import folded_words

WORDS_BEFORE_MATCH = 10
SNIPPET_WORDS = 36
#: The optional relations that the search page shows beside a title.
PLACES: dict[str, type[Record]] = {"language": Language, "region": Region}


class Search:
    """One search. If the text matches nothing, `query` is `corrected` to a near miss that does.

    Failing that, and only with `allow_subset`, it is `narrowed` to some of its words.
    """

    def __init__(self, text: str, *, allow_subset: bool = False) -> None:
        index_ended_embargoes()
        self.query = Query.parse(text)
        self.counts = self.query.counts()
        near_miss = None if self.counts else self.query.near_miss()
        subset = (
            self.query.best_subset() if allow_subset and not (self.counts or near_miss) else None
        )
        self.corrected, self.narrowed = near_miss is not None, subset is not None
        if fallback := near_miss or subset:
            self.query, self.counts = fallback, fallback.counts()

    def entries(self, kind: str = "") -> "Entries":
        return Entries(self.query, {k: n for k, n in self.counts.items() if kind in ("", k)})

    def hits(self, entries: Iterable[SearchEntry], with_places: bool = False) -> list["Hit"]:
        entries = list(entries)
        records: dict[tuple[str, int], Record] = {}
        for kind in {entry.kind for entry in entries}:
            ids = among(entry.record_id for entry in entries if entry.kind == kind)
            records |= {(kind, r.pk): r for r in _hit_queryset(kind, today()).filter(pk__in=ids)}
        if with_places:
            _load_places(list(records.values()))
        return [
            Hit(record, _snippet(entry.text, self.query))
            for entry in entries
            if (record := records.get((entry.kind, entry.record_id)))
        ]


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
    """The matches of the kinds in `counts`, the best first, as a `Paginator` takes them."""

    def __init__(self, query: Query, counts: dict[str, int]) -> None:
        self._query, self._count = query, sum(counts.values())
        starts = [first_id(BY_KIND[kind].model) for kind in counts] or [0]
        numerous = sum(counts.get(model.collection, 0) for model in NUMEROUS)
        self._ranked_count = self._count - (numerous if numerous > MAX_RANKED else 0)
        first, end = starts[0], starts[-1] + (1 << ID_BITS)
        middle = end if self._ranked_count == self._count else max(first, first_id(NUMEROUS[0]))
        self._ranked_ids, self._unranked_ids = range(first, middle), range(middle, end)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, window: slice) -> list[SearchEntry]:
        start, stop, ranked = window.start or 0, min(window.stop, self._count), self._ranked_count
        entries: list[SearchEntry] = []
        if start < min(stop, ranked):
            entries += self._query.ranked(self._ranked_ids)[start:stop]
        rest = slice(max(start - ranked, 0), stop - ranked)
        if rest.start < rest.stop:
            entries += self._query.unranked(self._unranked_ids, rest)
        return entries


@dataclass(frozen=True)
class Hit:
    record: Record
    #: Pieces of text, each with whether it matches the query.
    snippet: list[tuple[str, bool]]

    @property
    def kind(self) -> str:
        return str(self.record._meta.verbose_name)


def _snippet(text: str, query: Query) -> list[tuple[str, bool]]:
    words = list(folded_words(text))
    match = next((index for index, (word, _, _) in enumerate(words) if query.matches(word)), 0)
    first = max(0, min(match - WORDS_BEFORE_MATCH, len(words) - SNIPPET_WORDS))
    shown = words[first : first + SNIPPET_WORDS]
    position = shown[0][1] if first else 0
    pieces = [("… ", False)] if first else []
    for word, start, end in shown:
        if query.matches(word):
            pieces += [(text[position:start], False), (text[start:end], True)]
            position = end
    is_cut = first + SNIPPET_WORDS < len(words)
    return [*pieces, (text[position : shown[-1][2]] + " …" if is_cut else text[position:], False)]
