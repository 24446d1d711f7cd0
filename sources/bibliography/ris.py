"""Writing RIS."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from django.core.exceptions import ValidationError

from sources.bibliography.csl import (
    Item,
    Name,
    date_in,
    inverted,
    names_in,
    note_with_interviewers,
    page_range,
)
from sources.records.dates import years

TYPES = {
    "article-journal": "JOUR",
    "article-magazine": "MGZN",
    "article-newspaper": "NEWS",
    "bill": "BILL",
    "book": "BOOK",
    "chapter": "CHAP",
    "dataset": "DATA",
    "entry-dictionary": "DICT",
    "entry-encyclopedia": "ENCYC",
    "figure": "FIGURE",
    "graphic": "ART",
    "hearing": "HEAR",
    "legal_case": "CASE",
    "legislation": "STAT",
    "manuscript": "MANSCPT",
    "map": "MAP",
    "motion_picture": "MPCT",
    "musical_score": "MUSIC",
    "paper-conference": "CPAPER",
    "patent": "PAT",
    "periodical": "JFULL",
    "personal_communication": "PCOMM",
    "post-weblog": "BLOG",
    "report": "RPRT",
    "software": "COMP",
    "song": "SOUND",
    "speech": "SLIDE",
    "standard": "STAND",
    "thesis": "THES",
    "webpage": "ELEC",
}
#: Zotero would take a PAMP for a manuscript, which has no editor and no publisher.
WRITTEN_AS = {"pamphlet": "book"}
#: Starts a line of M2, which is Zotero's “Extra”, with a CSL type that TY cannot express.
TYPE_LABEL = "Type: "
#: For these types, T2 is the series.
IN_SERIES = ("book", "report")
#: By TY, the tag from which Zotero takes an editor. For any other it is ED.
_EDITOR_TAGS = {"BOOK": "A3"} | dict.fromkeys(["CHAP", "CPAPER", "DICT", "ENCYC", "JOUR"], "A2")
COUNTED_IN_PAGES = ("book", "manuscript", "thesis")
TAGS = {
    "id": "ID",
    "title": "TI",
    "container-title": "T2",
    "collection-title": "T3",
    "volume": "VL",
    "issue": "IS",
    "edition": "ET",
    "publisher": "PB",
    "publisher-place": "CY",
    "ISBN": "SN",
    "DOI": "DO",
    "URL": "UR",
    "language": "LA",
    "note": "N1",
}


def write(items: Iterable[Item]) -> str:
    return "".join(
        "".join(f"{tag}  - {' '.join(value.split())}\r\n" for tag, value in _fields(item) if value)
        + "ER  - \r\n\r\n"
        for item in items
    )


def _fields(item: Item) -> Iterator[tuple[str, str]]:
    kind: str = WRITTEN_AS.get(item["type"]) or item["type"]
    yield "TY", (ty := TYPES.get(kind, "GEN"))
    roles = {"author": "AU", "editor": _EDITOR_TAGS.get(ty, "ED"), "translator": "A4"}
    for role, tag in roles.items():
        yield from ((tag, _name(name)) for name in names_in(item, role))
    issued = date_in(item)
    yield "PY", (year := _year(item, "".join(issued[:1])))
    yield "DA", "/".join(issued) if len(issued) > 1 else ""
    yield from _pages(item, kind)
    tags = TAGS | ({"container-title": "JF", "collection-title": "T2"} if kind in IN_SERIES else {})
    undated = f"Date: {issued[0]}." if issued and not year else ""
    note = f"{note_with_interviewers(item)} {undated}".strip()
    values = {"edition": item.get("version", "")} | item | {"note": note}
    yield from ((tag, str(values.get(name, ""))) for name, tag in tags.items())
    yield "M3", str(item.get("genre", ""))
    yield "M2", "" if item["type"] in TYPES else TYPE_LABEL + item["type"]
    yield "SN", str(item.get("ISSN", ""))
    yield "Y2", "/".join(date_in(item, "accessed"))


def _year(item: Item, words: str) -> str:
    """Zotero needs a year of four digits that stands alone, and reads “1960s” as “0000 s”."""
    if re.search(r"\b[0-9]{4}\b", words):
        return words
    with suppress(ValidationError):
        bounds = years(item.get("custom", {}).get("vaza", {}).get("issued", ""))
        if known := [f"{year:04}" for year in dict.fromkeys(bounds) if year and year > 0]:
            return f"{words} ({'–'.join(known)})"
    return ""


def _pages(item: Item, kind: str) -> Iterator[tuple[str, str]]:
    first, last = page_range(item)
    if kind not in COUNTED_IN_PAGES:
        yield from (("SP", first), ("EP", last))
    elif last or first.isdigit():
        # Zotero would take a number in SP for the length of the work, and drop EP.
        yield "SP", f"{first}-{last or first}"
    else:
        yield "SP", first or str(item.get("number-of-pages", ""))


def _name(name: Name) -> str:
    """A name in RIS. A trailing comma marks one whose own commas do not divide it."""
    whole = inverted(name)
    return f"{whole}," if "," in whole and not name.get("given") else whole
