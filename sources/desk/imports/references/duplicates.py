"""Detecting a work that is already in the archive, or earlier in the file."""

from dataclasses import dataclass
from itertools import islice

from sources.bibliography.works import Work
from sources.desk.imports.mergers import merged_records
from sources.fieldwork.masking.originals import originals_by_key
from sources.models import Contributor, Person, Source

_COLUMNS = ("key", "type", "title", "doi", "isbn", "issued", "volume", "issue", "page")
#: Of works alike in title, author and year, only so many are compared one by one.
_MAX_COMPARED = 50


@dataclass(frozen=True)
class CatalogueEntry:
    """A known work. `line` is its line in the file, or 0 if it is in the archive."""

    key: str
    line: int = 0


class Catalogue:
    def __init__(self) -> None:
        self._identified: dict[tuple[str, ...], CatalogueEntry] = {}
        self._alike: dict[tuple[str, ...], dict[tuple[str, ...], CatalogueEntry]] = {}
        last_first = Contributor.objects.order_by("-position")
        parts = list(last_first.values_list("source__key", "role", "person__key"))
        first = {key: person for key, _, person in parts}
        first |= {key: person for key, role, person in parts if role == "author"}
        works = [(dict(c), c["key"], first.get(c["key"])) for c in Source.objects.values(*_COLUMNS)]
        # A file has the title that was written, in which a name may have been masked since.
        originals = originals_by_key(Source)
        works += [(c | originals[key], key, who) for c, key, who in works if key in originals]
        for _, document, into in merged_records(Source):
            named = sorted(document["contributors"], key=lambda part: part["role"] != "author")
            works.append((document, into, named[0]["person"] if named else None))
        families = _family_names()
        for columns, key, person in works:
            for family in families.get(person or "", [""]):
                self.add(Work(columns, family), CatalogueEntry(key))

    def add(self, work: Work, entry: CatalogueEntry) -> None:
        for identifier in work.identifiers():
            self._identified.setdefault(identifier, entry)
        self._alike.setdefault(work.heading, {}).setdefault(work.details, entry)

    def find(self, work: Work) -> tuple[CatalogueEntry, str] | None:
        """Return the work that this one duplicates, and what the two have in common."""
        for identifier in work.identifiers():
            if identifier in self._identified:
                return self._identified[identifier], identifier[0]
        alike = self._alike.get(work.heading, {})
        for details in [work.details, *islice(alike, _MAX_COMPARED)]:
            pairs = zip(details, work.details, strict=True)
            if details in alike and all(a == b or not a or not b for a, b in pairs):
                return alike[details], "title, author and year"
        return None


def _family_names() -> dict[str, list[str]]:
    """Map each person's key to their family name, and those of the people merged with them."""
    names = {key: [family] for key, family in Person.objects.values_list("key", "family")}
    for key, written in originals_by_key(Person).items():
        if key in names and "family" in written:
            names[key].append(written["family"])
    for key, document, into in merged_records(Person):
        names[key] = names.setdefault(into, [])
        names[key].append(document["family"])
    return names
