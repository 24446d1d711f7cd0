"""Detecting a work that is already in the archive, or earlier in the file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from urllib.parse import unquote

from sources.desk.imports.mergers import merged_records
from sources.fieldwork.masking.originals import originals_by_key
from sources.models import Contributor, Person, Source
from sources.texts.folding import folded

#: Works of these types carry the ISBN of the book that they are in, and sometimes its DOI.
_PART_TYPES = {"chapter", "entry", "entry-dictionary", "entry-encyclopedia"}
_WHOLE_TYPES = {"book", "classic", "collection", "document", "pamphlet", "report", "thesis"}
_DOI_PREFIX = re.compile(
    r"\A\s*(?:((?:https?://)?(?:dx\.|www\.)?doi\.org/)|doi:?\s*)", re.IGNORECASE
)
_ISBN = re.compile(r"(?<![\dX])(?:97[89](?:[-‐– ]?\d){10}|\d(?:[-‐– ]?\d){8}[-‐– ]?[\dX])(?![\dX])")
_COLUMNS = ("key", "type", "title", "doi", "isbn", "issued", "volume", "issue", "page")
#: Of works alike in title, author and year, only so many are compared one by one.
_MAX_COMPARED = 50


@dataclass(frozen=True)
class CatalogueEntry:
    """A known work. `line` is its line in the file, or 0 if it is in the archive."""

    key: str
    line: int = 0


def plain_doi(text: str) -> str:
    prefix = _DOI_PREFIX.match(text)
    rest = text[prefix.end() :] if prefix else text
    return (unquote(rest) if prefix and prefix[1] else rest).strip()


def isbns_in(text: str) -> list[str]:
    """Find the ISBNs in a text, and convert each to ISBN-13 so that the two forms compare equal."""
    found = []
    for isbn in _ISBN.findall(text.upper()):
        digits = re.sub(r"[^\dX]", "", isbn)
        if len(digits) == 10:
            stem = f"978{digits[:9]}"
            total = sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(stem))
            digits = f"{stem}{-total % 10}"
        found.append(digits)
    return found


class Work:
    """The facts by which works are compared."""

    def __init__(self, columns: Mapping[str, object], first_family_name: str) -> None:
        def column(name: str) -> str:
            return str(columns.get(name) or "")

        self.type, self.isbns = column("type"), isbns_in(column("isbn"))
        doi = plain_doi(column("doi")).casefold()
        # Catalogues put words such as “n/a” where there is no DOI.
        self.doi = doi if doi.startswith("10.") else ""
        self.title = folded(re.sub("</?[a-z][^<>]*>", "", column("title"))) or column("title")
        year = re.search(r"[\dX]{4}", column("issued"))
        # The last word alone, since programs differ on where “van” and given names belong.
        self.heading = (
            self.title,
            folded(first_family_name).rpartition(" ")[2],
            year[0] if year else "",
        )
        self.volume = folded(column("volume"))
        first_page = folded(column("page")).partition(" ")[0]
        self.details = (self.doi, self.volume, folded(column("issue")), first_page)

    def identifiers(self) -> Iterator[tuple[str, ...]]:
        if self.doi:
            yield from [] if self.type in _PART_TYPES else [("DOI", self.doi)]
            yield "DOI", self.doi, self.title
        for isbn in self.isbns:
            yield from [("ISBN", isbn, self.volume)] if self.type in _WHOLE_TYPES else []
            yield "ISBN", isbn, self.title, *self.details[1:]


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
