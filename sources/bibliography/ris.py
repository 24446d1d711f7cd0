"""Writing RIS."""

import re
from collections.abc import Iterable, Iterator

from sources.bibliography.csl import Item, Name, date_in, inverted, names_in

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
    "pamphlet": "PAMP",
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
#: For these types, T2 is the series.
IN_SERIES = ("book", "report")
ROLES = {"author": "AU", "editor": "A2", "translator": "A4"}
_OWN_ROLES = {"book": {"editor": "A3"}, "personal_communication": {"editor": "ED"}}
COUNTED_IN_PAGES = ("book", "thesis")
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
    kind = item["type"]
    yield "TY", TYPES.get(kind, "GEN")
    for role, tag in (ROLES | _OWN_ROLES.get(kind, {})).items():
        yield from ((tag, _name(name)) for name in names_in(item, role))
    issued = date_in(item)
    yield "PY", "".join(issued[:1])
    yield "DA", "/".join(issued) if len(issued) > 1 else ""
    pages = re.fullmatch(r"(\w+)[-–]+(\w+)", page := str(item.get("page", "")))
    # Alone in a book, SP would be read as the number of its pages.
    alone = [page, page if kind in COUNTED_IN_PAGES and page.isdigit() else ""]
    yield from zip(("SP", "EP"), pages.groups() if pages else alone, strict=True)
    tags = TAGS | ({"container-title": "JF", "collection-title": "T2"} if kind in IN_SERIES else {})
    values = {"edition": item.get("version", "")} | item
    yield from ((tag, str(values.get(name, ""))) for name, tag in tags.items())
    yield "SN", str(item.get("ISSN", ""))
    yield "Y2", "/".join(date_in(item, "accessed"))


def _name(name: Name) -> str:
    """A name in RIS. A trailing comma marks one whose own commas do not divide it."""
    whole = inverted(name)
    return f"{whole}," if "," in whole and not name.get("given") else whole
