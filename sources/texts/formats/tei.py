"""TEI, read as the page was printed: errors and abbreviations stand, and notes go to the end."""

from collections.abc import Iterator

from lxml import etree

from sources.texts.formats.layout import (
    CELL,
    ILLEGIBLE,
    LINE,
    PARAGRAPH,
    laid_out,
    mark,
    page_mark,
)
from sources.texts.formats.xml import parse_xml

#: `fw` is a running head or a catchword.
_UNREAD = {"teiHeader", "facsimile", "standOff", "fw", "figDesc", "del", "rdg"}
_EDITORIAL = {"corr", "expan", "reg"}
_BREAKS = {
    **dict.fromkeys(("ab", "argument", "byline", "closer", "div", "epigraph", "head"), PARAGRAPH),
    **dict.fromkeys(("lg", "list", "opener", "p", "sp", "table", "trailer", "u"), PARAGRAPH),
    **dict.fromkeys(("dateline", "docImprint", "item", "l", "label", "lb", "row"), LINE),
    **dict.fromkeys(("salute", "signed", "speaker", "titlePart"), LINE),
    "cell": CELL,
}


def tei_text(markup: str) -> str:
    root = parse_xml(markup.encode(), "utf-8")
    for element in root.iter(etree.Element):
        element.tag = etree.QName(element).localname
    for element in root.iterfind(".//*[@break='no']"):
        _close_up(element)
    notes: list[etree.Element] = []
    pieces = list(_pieces(root, notes))
    # A note within a note adds to the list as it is read.
    for number, note in enumerate(notes, 1):
        pieces += [PARAGRAPH, mark(f"note {note.get('n', number)}"), " ", *_content(note, notes)]
    return laid_out(pieces)


def _close_up(element: etree.Element) -> None:
    """Remove the white space on both sides of a break within a word."""
    element.tail = (element.tail or "").lstrip()
    if (before := element.getprevious()) is not None:
        before.tail = (before.tail or "").rstrip()
    else:
        element.getparent().text = (element.getparent().text or "").rstrip()


def _pieces(element: etree.Element, notes: list[etree.Element]) -> Iterator[str]:
    if element.tag == "pb":
        yield page_mark(element.get("n") or "unnumbered")
    elif element.tag == "gap":
        yield ILLEGIBLE if "illegible" in element.get("reason", "illegible") else mark("…")
    elif element.tag == "note":
        notes.append(element)
        yield mark(f"note {element.get('n', len(notes))}")
    elif element.tag == "choice":
        for reading in sorted(element, key=lambda each: each.tag in _EDITORIAL)[:1]:
            yield from _pieces(reading, notes)
    elif element.tag not in _UNREAD and not _is_break_in_word(element):
        gap = _BREAKS.get(element.tag, "")
        yield from (gap, *_content(element, notes), gap)


def _is_break_in_word(element: etree.Element) -> bool:
    return bool(element.get("break") == "no" or element.get("ref", "").startswith("char:EOL"))


def _content(element: etree.Element, notes: list[etree.Element]) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        yield from _pieces(child, notes)
        yield child.tail or ""
