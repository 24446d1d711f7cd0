"""Finding a source, a passage or an informant among many, drafts included."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from sources.models import Contributor, Informant, Passage, Source
from sources.records.citation import Citation
from sources.records.record import Record, Status
from sources.texts.folding import folded

MAX_RESULTS = 8
T = TypeVar("T")

_folded = lru_cache(maxsize=50_000)(folded)


@dataclass(frozen=True)
class SearchResults(Generic[T]):
    shown: list[T]
    more: int


def not_withdrawn(model: type[Record]) -> Any:
    return model.objects.exclude(status=Status.WITHDRAWN)


def find_sources(query: str, subject: Record) -> SearchResults[Source]:
    """By label, title, date or contributor. Those cited near the subject come first."""
    people: dict[int, list[str]] = defaultdict(list)
    for source, *names in Contributor.objects.values_list(
        "source", "person__given", "person__family"
    ):
        people[source] += names
    fields = ("pk", "citation_label", "title", "container_title", "issued")
    rows = not_withdrawn(Source).order_by("-consulted", "-changed_at").values_list(*fields)
    near = _cited_near(subject)
    matching = _matching(query, rows, lambda row: [*row[1:], *people[row[0]]])
    wanted = sorted((row[0] for row in matching), key=lambda pk: pk not in near)
    sources = Source.objects.prefetch_related("contributors__person").in_bulk(wanted[:MAX_RESULTS])
    return SearchResults([sources[pk] for pk in wanted[:MAX_RESULTS]], len(wanted[MAX_RESULTS:]))


def find_passages_of(source: Source, query: str, chosen: list[str]) -> SearchResults[Passage]:
    def words(passage: Passage) -> list[str]:
        excerpt = passage.excerpt.words if hasattr(passage, "excerpt") else ""
        return [passage.locator, passage.summary, passage.quotation, excerpt]

    rows = list(not_withdrawn(Passage).filter(source=source).select_related("excerpt"))
    return _beside(chosen, rows, _matching(query, rows, words))


def find_informants(
    query: str, source: Source | None, chosen: list[str]
) -> SearchResults[Informant]:
    """Only by the name that may be shown. With no query, those heard in the source already."""
    rows = list(not_withdrawn(Informant).select_related("region"))
    if query:
        return _beside(chosen, rows, _matching(query, rows, lambda each: [str(each)]))
    took_part = source.informants.values_list("pk", flat=True) if source else ()
    heard = {*took_part, *(_heard_in(source) if source else ())}
    likely = [each for each in rows if each.pk in heard or each.status == Status.DRAFT]
    return _beside(chosen, rows, sorted(likely, key=lambda each: each.pk not in heard))


def _matching(query: str, rows: Iterable[T], texts: Callable[[T], list[str]]) -> list[T]:
    """Those in which each word of the query begins a word."""
    wanted = [f" {word}" for word in folded(query).split()]

    def matches(row: T) -> bool:
        words = " ".join(["", *map(_folded, texts(row))])
        return all(word in words for word in wanted)

    return list(filter(matches, rows) if wanted else rows)


def _beside(chosen: list[str], rows: list[Any], matching: list[Any]) -> SearchResults[Any]:
    """What is chosen stays in the list, whatever is searched for next."""
    others = [row for row in matching if row.key not in chosen]
    return SearchResults(
        [row for row in rows if row.key in chosen] + others[:MAX_RESULTS], len(others[MAX_RESULTS:])
    )


def _cited_near(subject: Record) -> set[int]:
    records: list[Any] = [subject, *(getattr(subject, name) for name in subject.needs())]
    citing = [each for each in records if hasattr(each, "citations")]
    return {
        pk for each in citing for pk in each.citations.values_list("passage__source", flat=True)
    }


def _heard_in(source: Source) -> set[int]:
    tables: list[Any] = [
        link.related_model for link in Informant._meta.related_objects if link.many_to_many
    ]
    return {
        pk
        for table in tables
        if issubclass(table, Citation)
        for pk in table.objects.filter(passage__source=source).values_list("informants", flat=True)
    }
