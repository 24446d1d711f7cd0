"""The facts by which two references are known to be of one work."""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import unquote

from sources.texts.folding import folded

#: Works of these types carry the ISBN of the book that they are in, and sometimes its DOI.
_PART_TYPES = {"chapter", "entry", "entry-dictionary", "entry-encyclopedia"}
_WHOLE_TYPES = {"book", "classic", "collection", "document", "pamphlet", "report", "thesis"}
_DOI_PREFIX = re.compile(
    r"\A\s*(?:((?:https?://)?(?:dx\.|www\.)?doi\.org/)|doi:?\s*)", re.IGNORECASE
)
_ISBN = re.compile(r"(?<![\dX])(?:97[89](?:[-‐– ]?\d){10}|\d(?:[-‐– ]?\d){8}[-‐– ]?[\dX])(?![\dX])")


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
