"""Searching for a source, a passage or an informant to cite, drafts included."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from django.apps import apps

from sources.desk.editing.kinds import RecordT, not_withdrawn
from sources.models import Contributor, Informant, Passage, Source
from sources.records.citation import Citation
from sources.records.record import Record, Status
from sources.texts.spelling import normalized

MAX_RESULTS = 8
T = TypeVar("T")

_normalized = lru_cache(maxsize=50_000)(normalized)


@dataclass(frozen=True)
class SearchResults(Generic[T]):
    """The first few matches, and how many more there are."""

    shown: list[T]
    more: int


def find_sources(query: str, subject: Record) -> SearchResults[Source]:
    """Search by label, title, date or contributor. Sources cited near the subject come first."""
    people: dict[int, list[str]] = defaultdict(list)
    for source, *names in Contributor.objects.values_list(
        "source", "person__given", "person__family"
    ):
        people[source] += names
    fields = ("pk", "citation_label", "title", "container_title", "issued")
    rows = not_withdrawn(Source).order_by("-consulted", "-changed_at").values_list(*fields)
    near = _sources_cited_near(subject)
    matching = filter_by_words(query, rows, lambda row: [*row[1:], *people[row[0]]])
    wanted = sorted((row[0] for row in matching), key=lambda pk: pk not in near)
    sources = Source.objects.prefetch_related("contributors__person").in_bulk(wanted[:MAX_RESULTS])
    return SearchResults([sources[pk] for pk in wanted[:MAX_RESULTS]], len(wanted[MAX_RESULTS:]))


def find_passages_of(source: Source, query: str, selected: list[str]) -> SearchResults[Passage]:
    def words(passage: Passage) -> list[str]:
        excerpt = passage.excerpt.words if hasattr(passage, "excerpt") else ""
        return [passage.locator, passage.summary, passage.quotation, excerpt]

    passages = list(not_withdrawn(Passage).filter(source=source).select_related("excerpt"))
    return _with_selected(selected, passages, filter_by_words(query, passages, words))


def find_informants(
    query: str, source: Source | None, selected: list[str]
) -> SearchResults[Informant]:
    """Search by public name only. With no query, list the source's informants and any drafts."""
    informants = list(not_withdrawn(Informant).select_related("region"))
    if query:
        return _with_selected(
            selected, informants, filter_by_words(query, informants, lambda each: [str(each)])
        )
    took_part = source.informants.values_list("pk", flat=True) if source else ()
    heard = {*took_part, *(_informants_cited_in(source) if source else ())}
    likely = [each for each in informants if each.pk in heard or each.status == Status.DRAFT]
    return _with_selected(
        selected, informants, sorted(likely, key=lambda each: each.pk not in heard)
    )


def filter_by_words(query: str, items: Iterable[T], texts: Callable[[T], list[str]]) -> list[T]:
    """Keep the items in whose texts each word of the query begins a word, or is in a run."""
    prefixes = [f" {word}" if word.isascii() else word for word in normalized(query).split()]

    def matches(item: T) -> bool:
        words = " ".join(["", *map(_normalized, texts(item))])
        return all(prefix in words for prefix in prefixes)

    return list(filter(matches, items) if prefixes else items)


def _with_selected(
    selected: list[str], records: list[RecordT], matching: list[RecordT]
) -> SearchResults[RecordT]:
    """List the selected records first, so that they stay whatever is searched for next."""
    kept = [record for record in records if record.key in selected]
    others = [record for record in matching if record.key not in selected]
    return SearchResults(kept + others[:MAX_RESULTS], len(others[MAX_RESULTS:]))


def _sources_cited_near(subject: Record) -> set[int]:
    records = [subject, *(getattr(subject, name) for name in subject.required_relations())]
    return {
        pk
        for record in records
        if hasattr(record, "citations")
        for pk in record.citations.values_list("passage__source", flat=True)
    }


def _informants_cited_in(source: Source) -> set[int]:
    return {
        pk
        for model in apps.get_models()
        if issubclass(model, Citation)
        for pk in model.objects.filter(passage__source=source).values_list("informants", flat=True)
        if pk
    }
