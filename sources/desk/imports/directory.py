"""Finding a record by its slug, or by any name or code that a person might give for it."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from itertools import islice
from typing import Generic

from django.db.models import QuerySet

from sources.bibliography.readers.problems import quoted
from sources.bibliography.works import isbns_in, plain_doi
from sources.desk.editing.kinds import RecordT
from sources.desk.imports.mergers import merged_records
from sources.models import Language, Region, Source
from sources.records.history import FormerSlug
from sources.records.record import Status
from sources.texts.spelling import normalized

#: Suggesting a spelling reads every name, so it is done for the first few mistakes only.
_MAX_GUESSES = 20


class NoMatchError(LookupError):
    pass


class Directory(Generic[RecordT]):
    """An index of records. A slug wins over a name or code, and an exact name over a folded one."""

    def __init__(
        self, queryset: QuerySet[RecordT], names: Callable[[RecordT], Iterable[str]], known_by: str
    ) -> None:
        self._noun, self._known_by = queryset.model._meta.verbose_name, known_by
        self._guesses: dict[str, str] = {}
        records = {record.key: record for record in queryset.exclude(status=Status.WITHDRAWN)}
        former = FormerSlug.objects.filter(kind=queryset.model.label()).values_list("slug", "key")
        self._slugs = {slug: records[key] for slug, key in former if key in records}
        merged = [
            (document, records[to])
            for _, document, to in merged_records(queryset.model)
            if to in records
        ]
        self._slugs |= {document["slug"]: record for document, record in merged}
        self._slugs |= {record.slug: record for record in records.values()}
        self._exact: dict[str, dict[str, RecordT]] = {}
        self._folded: dict[str, dict[str, RecordT]] = {}
        for key, record in records.items():
            for name in filter(None, [record.slug, *names(record)]):
                self._exact.setdefault(name.casefold(), {})[key] = record
                self._folded.setdefault(normalized(name), {})[key] = record
        self._folded.pop("", None)

    def find(self, text: str) -> RecordT:
        if text in self._slugs:
            return self._slugs[text]
        forms = [text.casefold(), plain_doi(text).casefold(), *isbns_in(text)]
        alike = self._folded.get(normalized(text))
        matches = next(filter(None, map(self._exact.get, forms)), alike)
        if not matches:
            raise NoMatchError(
                f"No {self._noun} has {quoted(text)} as its {self._known_by}. "
                f"{self._suggestion(text)}"
            )
        if len(matches) > 1:
            slugs = ", ".join(record.slug for record in islice(matches.values(), 5))
            raise NoMatchError(
                f"{quoted(text)} fits more than one {self._noun}. Give its slug: {slugs}."
            )
        return next(iter(matches.values()))

    def get(self, text: str) -> RecordT | None:
        try:
            return self.find(text)
        except NoMatchError:
            return None

    def _suggestion(self, text: str) -> str:
        if text not in self._guesses and len(self._guesses) < _MAX_GUESSES:
            near = get_close_matches(normalized(text)[:200], self._folded, 1, 0.75)
            self._guesses[text] = next(iter(self._folded[near[0]].values())).slug if near else ""
        slug = self._guesses.get(text)
        return f"Is it “{slug}”? If not, add it first." if slug else "Add it to the archive first."


def languages() -> Directory[Language]:
    return Directory(
        Language.objects.all(),
        lambda language: (language.name, language.tag, language.glottocode),
        "slug, name, tag or Glottocode",
    )


def regions() -> Directory[Region]:
    return Directory(
        Region.objects.prefetch_related("names"),
        lambda region: (region.name, *(other.name for other in region.names.all())),
        "slug or name",
    )


def works() -> Directory[Source]:
    return Directory(Source.objects.all(), _names_of, "slug, label, title, DOI, ISBN or key")


def _names_of(source: Source) -> list[str]:
    key = str(source.other_variables.get("citation-key", ""))
    return [source.citation_label, source.title, key, plain_doi(source.doi), *isbns_in(source.isbn)]
