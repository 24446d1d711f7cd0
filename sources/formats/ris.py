"""Writing RIS."""

import re
from collections.abc import Iterable, Iterator

from sources.formats.csl import Item, date_in, inverted, names_in

TYPES = {
    "article-journal": "JOUR",
    "article-magazine": "MGZN",
    "article-newspaper": "NEWS",
    "book": "BOOK",
    "chapter": "CHAP",
    "dataset": "DATA",
    "entry-dictionary": "DICT",
    "entry-encyclopedia": "ENCYC",
    "legislation": "STAT",
    "manuscript": "MANSCPT",
    "pamphlet": "PAMP",
    "paper-conference": "CPAPER",
    "post-weblog": "BLOG",
    "report": "RPRT",
    "thesis": "THES",
    "webpage": "ELEC",
}
ROLES = {"author": "AU", "editor": "A2", "translator": "A4"}
TAGS = {
    "id": "ID",
    "title": "TI",
    "container-title": "T2",
    "volume": "VL",
    "issue": "IS",
    "version": "ET",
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
    yield "TY", TYPES.get(item["type"], "GEN")
    for role, tag in ROLES.items():
        yield from ((tag, inverted(name)) for name in names_in(item, role))
    issued = date_in(item)
    yield "PY", "".join(issued[:1])
    yield "DA", "/".join(issued) if len(issued) > 1 else ""
    pages = re.fullmatch(r"(\w+)[-–]+(\w+)", page := str(item.get("page", "")))
    yield from zip(("SP", "EP"), pages.groups() if pages else [page], strict=False)
    yield from ((tag, str(item.get(name, ""))) for name, tag in TAGS.items())
    yield "Y2", "/".join(date_in(item, "accessed"))
