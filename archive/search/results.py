"""A search as it is shown: records, through the public scope once more, each with a snippet."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from archive.models import SearchEntry
from archive.search.documents import BY_KIND, ID_BITS, NUMEROUS, first_id
from archive.search.index import admit_lapsed
from archive.search.query import MOST_RANKED, Query
from sources.records.record import Record
from sources.texts.folding import folded_words

WORDS_BEFORE = 10
WORDS_SHOWN = 36


class Search:
    """If what was typed finds nothing, `query` is `corrected` to a near miss that does.

    Failing that, and only `loosely`, it is `narrowed` to some of its words.
    """

    def __init__(self, typed: str, *, loosely: bool = False) -> None:
        admit_lapsed()
        self.query = Query.read(typed)
        self.counts = self.query.counts()
        near_miss = None if self.counts else self.query.near_miss()
        self.corrected = near_miss is not None
        some_words = self.query.some_words() if loosely and not (self.counts or near_miss) else None
        self.narrowed = some_words is not None
        if instead := near_miss or some_words:
            self.query, self.counts = instead, instead.counts()

    def entries(self, kind: str = "") -> Any:
        return Entries(self.query, {k: n for k, n in self.counts.items() if kind in ("", k)})

    def hits(self, entries: Iterable[SearchEntry]) -> list["Hit"]:
        shown = list(entries)
        records: dict[str, dict[int, Any]] = {}
        for kind in {entry.kind for entry in shown}:
            model = BY_KIND[kind].model
            places = tuple(name for name in ("language", "region") if hasattr(model, f"{name}_id"))
            ids = [entry.record_id for entry in shown if entry.kind == kind]
            records[kind] = model.objects.linked(*places).order_by().in_bulk(ids)
        return [
            Hit(records[entry.kind][entry.record_id], _snippet(entry.text, self.query))
            for entry in shown
            if entry.record_id in records[entry.kind]
        ]


class Entries:
    """For a paginator: the matches of the kinds that are counted, the best first."""

    def __init__(self, query: Query, counts: dict[str, int]) -> None:
        self._query, self._count = query, sum(counts.values())
        starts = [first_id(BY_KIND[kind].model) for kind in counts] or [0]
        numerous = sum(counts.get(model.collection, 0) for model in NUMEROUS)
        self._ranked = self._count - numerous * (numerous > MOST_RANKED)
        first, end = starts[0], starts[-1] + (1 << ID_BITS)
        middle = end if self._ranked == self._count else max(first, first_id(NUMEROUS[0]))
        self._head, self._tail = range(first, middle), range(middle, end)

    def count(self) -> int:
        return self._count

    def __getitem__(self, run: slice) -> list[SearchEntry]:
        start, stop, ranked = run.start or 0, min(run.stop, self._count), self._ranked
        head = self._query.ranked(self._head)[start:stop] if start < min(stop, ranked) else []
        rest = slice(max(start - ranked, 0), stop - ranked)
        return [*head, *(self._query.as_added(self._tail, rest) if rest.start < rest.stop else ())]


@dataclass(frozen=True)
class Hit:
    """The `snippet` is runs of text, each with whether the query finds it."""

    record: Record
    snippet: list[tuple[str, bool]]

    @property
    def kind(self) -> str:
        return str(self.record._meta.verbose_name)


def _snippet(text: str, query: Query) -> list[tuple[str, bool]]:
    words = list(folded_words(text))
    found = next((at for at, (word, _, _) in enumerate(words) if query.finds(word)), 0)
    first = max(0, min(found - WORDS_BEFORE, len(words) - WORDS_SHOWN))
    shown = words[first : first + WORDS_SHOWN]
    at = shown[0][1] if first else 0
    runs = [("… ", False)] if first else []
    for word, start, end in shown:
        if query.finds(word):
            runs += [(text[at:start], False), (text[start:end], True)]
            at = end
    is_cut = first + WORDS_SHOWN < len(words)
    return [*runs, (text[at : shown[-1][2]] + " …" if is_cut else text[at:], False)]
