"""Finding a record by what a person would call it."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from itertools import islice
from typing import Any

from sources.bibliography.readers.problems import quoted
from sources.desk.imports.mergers import merged_records
from sources.desk.imports.references.duplicates import isbns_in, plain_doi
from sources.models import Language, Region, Source
from sources.records.history import FormerSlug
from sources.records.record import Record, Status
from sources.texts.folding import folded

#: Looking for a likely spelling reads every name, so it is done for the first few mistakes only.
_MAX_GUESSES = 20


class NoMatchError(LookupError):
    pass


class Directory:
    """A slug wins over a name or code, and a name as it is spelt over one that only looks alike."""

    def __init__(self, rows: Any, names: Callable[[Any], Iterable[str]], known_by: str) -> None:
        self._noun, self._known_by = rows.model._meta.verbose_name, known_by
        self._guesses: dict[str, str] = {}
        records = {record.key: record for record in rows.exclude(status=Status.WITHDRAWN)}
        former = FormerSlug.objects.filter(kind=rows.model.label()).values_list("slug", "key")
        self._slugs = {slug: records[key] for slug, key in former if key in records}
        merged = [(was, records[to]) for _, was, to in merged_records(rows.model) if to in records]
        self._slugs |= {was["slug"]: record for was, record in merged}
        self._slugs |= {record.slug: record for record in records.values()}
        self._spelt: dict[str, dict[str, Record]] = {}
        self._folded: dict[str, dict[str, Record]] = {}
        for key, record in records.items():
            for name in filter(None, [record.slug, *names(record)]):
                self._spelt.setdefault(name.casefold(), {})[key] = record
                self._folded.setdefault(folded(name), {})[key] = record
        self._folded.pop("", None)

    def find(self, typed: str) -> Any:
        if typed in self._slugs:
            return self._slugs[typed]
        forms = [typed.casefold(), plain_doi(typed).casefold(), *isbns_in(typed)]
        found = next(filter(None, map(self._spelt.get, forms)), self._folded.get(folded(typed)))
        if not found:
            raise NoMatchError(
                f"No {self._noun} has {quoted(typed)} as its {self._known_by}. {self._guess(typed)}"
            )
        if len(found) > 1:
            slugs = ", ".join(record.slug for record in islice(found.values(), 5))
            raise NoMatchError(
                f"{quoted(typed)} fits more than one {self._noun}. Give its slug: {slugs}."
            )
        return next(iter(found.values()))

    def get(self, typed: str) -> Any:
        try:
            return self.find(typed)
        except NoMatchError:
            return None

    def _guess(self, typed: str) -> str:
        if typed not in self._guesses and len(self._guesses) < _MAX_GUESSES:
            near = get_close_matches(folded(typed)[:200], self._folded, 1, 0.75)
            self._guesses[typed] = next(iter(self._folded[near[0]].values())).slug if near else ""
        slug = self._guesses.get(typed)
        return f"Is it “{slug}”? If not, add it first." if slug else "Add it to the archive first."


def languages() -> Directory:
    return Directory(
        Language.objects.all(),
        lambda language: (language.name, language.tag, language.glottocode),
        "slug, name, tag or Glottocode",
    )


def regions() -> Directory:
    return Directory(
        Region.objects.prefetch_related("names"),
        lambda region: (region.name, *(other.name for other in region.names.all())),
        "slug or name",
    )


def works() -> Directory:
    return Directory(Source.objects.all(), _names_of, "slug, label, title, DOI, ISBN or key")


def _names_of(source: Source) -> list[str]:
    key = str(source.other_variables.get("citation-key", ""))
    return [source.citation_label, source.title, key, plain_doi(source.doi), *isbns_in(source.isbn)]
