"""Whether a work is one that the archive, or an earlier part of the file, has already."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any
from urllib.parse import unquote

from sources.desk.imports.mergers import merged_records
from sources.models import Contributor, Person, Source
from sources.texts.folding import folded

#: These carry the ISBN of the book that they are in, and sometimes its DOI.
_PARTS = {"chapter", "entry", "entry-dictionary", "entry-encyclopedia"}
_WHOLES = {"book", "classic", "collection", "document", "pamphlet", "report", "thesis"}
_DOI_PREFIX = re.compile(
    r"\A\s*(?:((?:https?://)?(?:dx\.|www\.)?doi\.org/)|doi:?\s*)", re.IGNORECASE
)
_ISBN = re.compile(r"(?<![\dX])(?:97[89](?:[-‐– ]?\d){10}|\d(?:[-‐– ]?\d){8}[-‐– ]?[\dX])(?![\dX])")
_COLUMNS = ("key", "type", "title", "doi", "isbn", "issued", "volume", "issue", "page")
#: Of works alike in title, author and year, only so many are compared one by one.
_MAX_COMPARED = 50


@dataclass(frozen=True)
class CatalogueEntry:
    """`line` is 0 for a work in the archive."""

    key: str
    line: int = 0


def plain_doi(text: str) -> str:
    prefix = _DOI_PREFIX.match(text)
    rest = text[prefix.end() :] if prefix else text
    return (unquote(rest) if prefix and prefix[1] else rest).strip()


def isbns_in(text: str) -> list[str]:
    """Each as thirteen digits, so that the two forms of one number agree."""
    found = []
    for typed in _ISBN.findall(text.upper()):
        digits = re.sub(r"[^\dX]", "", typed)
        if len(digits) == 10:
            stem = f"978{digits[:9]}"
            total = sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(stem))
            digits = f"{stem}{-total % 10}"
        found.append(digits)
    return found


class Work:
    """The facts by which works are compared."""

    def __init__(self, columns: Mapping[str, Any], first_family_name: str) -> None:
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
            yield from [] if self.type in _PARTS else [("DOI", self.doi)]
            yield "DOI", self.doi, self.title
        for isbn in self.isbns:
            yield from [("ISBN", isbn, self.volume)] if self.type in _WHOLES else []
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
        for _, was, into in merged_records(Source):
            named = sorted(was["contributors"], key=lambda part: part["role"] != "author")
            works.append((was, into, named[0]["person"] if named else None))
        families = _family_names()
        for columns, key, person in works:
            for family in families.get(person or "", [""]):
                self.add(Work(columns, family), CatalogueEntry(key))

    def add(self, work: Work, known: CatalogueEntry) -> None:
        for identifier in work.identifiers():
            self._identified.setdefault(identifier, known)
        self._alike.setdefault(work.heading, {}).setdefault(work.details, known)

    def find(self, work: Work) -> tuple[CatalogueEntry, str] | None:
        """The work that it repeats, and what the two have in common."""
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
    """By each person's key, with the names of those who have been merged with them."""
    names = {key: [family] for key, family in Person.objects.values_list("key", "family")}
    for key, was, into in merged_records(Person):
        names[key] = names.setdefault(into, [])
        names[key].append(was["family"])
    return names
