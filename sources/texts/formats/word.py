"""Word (.docx), with tracked changes accepted, and pages as Word last laid them out."""

from collections.abc import Iterator

from lxml import etree

from sources.texts.formats.layout import LINE, PARAGRAPH, laid_out, page_mark
from sources.texts.formats.package import Package
from sources.texts.formats.xml import parse_xml

DOCUMENT = "word/document.xml"
_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_FIRST_PAGE_NUMBER = (
    "(//*[local-name()='sectPr'])[1]/*[local-name()='pgNumType']/@*[local-name()='start']"
)
_HIDDEN_RUNS = (
    "//*[local-name()='r'][*[local-name()='rPr']/*[local-name()='vanish']"
    "[not(@*='0' or @*='false' or @*='off')]]"
)
#: `Fallback` repeats a text box for older programs, and `pPr` has the positions of tabs.
_UNREAD = {"del", "moveFrom", "Fallback", "pPr", "rt"}
_AFTER = {"p": PARAGRAPH, "br": LINE, "cr": LINE, "tab": " ", "noBreakHyphen": "-"}
#: XML can hold neither character.
_TYPED_BREAK, _RENDERED_BREAK = "\x01", "\x02"


def word_text(package: Package) -> str:
    document = parse_xml(package.read(DOCUMENT))
    first = document.xpath(_FIRST_PAGE_NUMBER)
    start = int(first[0]) if first and first[0].isdecimal() else 1
    pieces = list(_paginated(list(_pieces(document)), start))
    for name in _NOTES:
        if name in package.names:
            pieces.append(_unpaged(parse_xml(package.read(name))))
    return laid_out(pieces)


def word_paragraphs(package: Package) -> str:
    """The paragraphs and table rows with their own spacing, and no hidden text or page marks."""
    pieces = []
    for name in (DOCUMENT, *(each for each in _NOTES if each in package.names)):
        part = parse_xml(package.read(name))
        for hidden in part.xpath(_HIDDEN_RUNS):
            hidden.getparent().remove(hidden)
        for row in reversed(list(part.iter("{*}tr"))):
            cells = (" ".join(_unpaged(cell).split()) for cell in row.iter("{*}tc"))
            words = " | ".join(filter(None, cells))
            row.clear()
            etree.SubElement(etree.SubElement(row, "p"), "t").text = words
        pieces.append(_unpaged(part))
    return "".join(pieces).replace(PARAGRAPH, "\n\n").replace(LINE, "\n")


def _unpaged(element: etree.Element) -> str:
    return "".join(x for x in _pieces(element) if x not in (_TYPED_BREAK, _RENDERED_BREAK))


def _pieces(element: etree.Element) -> Iterator[str]:
    name = etree.QName(element).localname
    if name == "t":
        yield element.text or ""
    elif name == "lastRenderedPageBreak":
        yield _RENDERED_BREAK
    elif name == "br" and "page" in element.attrib.values():
        yield from (LINE, _TYPED_BREAK)
    elif name not in _UNREAD:
        for child in element:
            yield from _pieces(child)
        yield _AFTER.get(name, "")


def _paginated(pieces: list[str], page: int) -> Iterator[str]:
    """Word records a typed break again as a rendered one, and it counts once."""
    if _TYPED_BREAK in pieces or _RENDERED_BREAK in pieces:
        yield page_mark(str(page))
    just_typed = False
    for piece in pieces:
        if piece == _TYPED_BREAK or (piece == _RENDERED_BREAK and not just_typed):
            page += 1
            yield page_mark(str(page))
        elif piece != _RENDERED_BREAK:
            yield piece
        if piece.strip():
            just_typed = piece == _TYPED_BREAK
