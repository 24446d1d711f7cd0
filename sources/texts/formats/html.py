"""HTML, with page numbers as Project Gutenberg, Wikisource and EPUB mark them."""

import re
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from lxml import etree

from sources.texts.formats.layout import (
    CELL,
    LINE,
    PARAGRAPH,
    FormatError,
    laid_out,
    mark,
    page_mark,
)

_UNSEEN = {"head", "script", "style", "template", "rt", "rp"}
_BREAKS = {
    **dict.fromkeys(("address", "article", "aside", "blockquote", "center", "div"), PARAGRAPH),
    **dict.fromkeys(("dl", "figure", "footer", "header", "hr", "main", "nav", "ol"), PARAGRAPH),
    **dict.fromkeys(("p", "pre", "section", "table", "ul"), PARAGRAPH),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), PARAGRAPH),
    **dict.fromkeys(("br", "caption", "dd", "dt", "figcaption", "li", "tr"), LINE),
    **dict.fromkeys(("td", "th"), CELL),
}
_PAGE_BREAKS = {"pagenum", "pageno", "pagebreak", "doc-pagebreak", "x-ebookmaker-pageno"}
_NOTE_REFERENCES = {"noteref", "doc-noteref"}
_PAGE_LABEL = re.compile(r"\W*(?:(?:page|pg|p)[\W_]*)?([0-9]+[a-z]?|[ivxlcdm]+)\W*", re.IGNORECASE)
#: An element with more characters than this holds a page, and not just its number.
_LONGEST_LABEL = 20


def html_text(markup: str) -> str:
    return body_text(parse_html(markup), {})


def parse_html(markup: str) -> etree.Element:
    parser = etree.HTMLParser(
        encoding="utf-8", no_network=True, remove_comments=True, remove_pis=True
    )
    root = etree.fromstring(markup.encode(), parser)
    # The parser stops at such an error, and gives what it has read so far.
    if fatal := parser.error_log.filter_from_fatals():
        raise FormatError(f"is damaged at line {fatal[0].line}: {fatal[0].message.strip()}.")
    return etree.Element("html") if root is None else root


def body_text(root: etree.Element, pages: Mapping[str, str]) -> str:
    """`pages` has the labels of pages that are listed elsewhere, by the id at which each begins."""
    return laid_out(_pieces(root, pages, preformatted=False))


def _pieces(element: etree.Element, pages: Mapping[str, str], preformatted: bool) -> Iterator[str]:
    if element.tag in _UNSEEN:
        return
    kinds = {
        kind for name in ("class", "role", "epub:type") for kind in element.get(name, "").split()
    }
    gap = _BREAKS.get(element.tag, "")
    yield "" if element.tag == "br" else gap
    if kinds & _PAGE_BREAKS:
        shown = "".join(element.itertext()).strip()
        if label := _page_label(element, shown, pages):
            yield page_mark(label)
        if len(shown) <= _LONGEST_LABEL:
            return
    elif label := pages.get(element.get("id", "")):
        yield page_mark(label)
    elif kinds & _NOTE_REFERENCES:
        yield mark(f"note {''.join(element.itertext())}")
        return
    elif _is_numbered_verse(element):
        columns = ("".join(_pieces(cell, pages, preformatted)).split(LINE) for cell in element)
        for line, number in zip_longest(*columns, fillvalue=""):
            yield f"{line.strip()} {number.strip()}{LINE}"
        return
    preformatted = preformatted or element.tag == "pre"
    yield _text(element.text, preformatted)
    for child in element:
        yield from _pieces(child, pages, preformatted)
        yield _text(child.tail, preformatted)
    yield gap


def _is_numbered_verse(element: etree.Element) -> bool:
    """Whether this is a table row of lines, with a cell of their numbers as its right margin."""
    return bool(
        element.tag == "tr"
        and len(element) == 2
        and all(cell.find(".//br") is not None for cell in element)
        and "".join("".join(element[1].itertext()).split()).isdecimal()
    )


def _page_label(element: etree.Element, shown: str, pages: Mapping[str, str]) -> str | None:
    attributes = (element.get(name, "") for name in ("data-page-number", "aria-label", "title"))
    listed = (pages.get(each.get("id", "")) for each in element.iter())
    matches = (_PAGE_LABEL.fullmatch(each[: _LONGEST_LABEL + 1]) for each in (shown, *attributes))
    return next(filter(None, listed), None) or next((each[1] for each in matches if each), None)


def _text(text: str | None, preformatted: bool) -> str:
    if text and preformatted:
        return text.replace("\n\n", PARAGRAPH).replace("\n", LINE)
    return text or ""
