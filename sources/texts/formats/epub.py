"""EPUB 2 and 3: the chapters in reading order, with the pages of the book's page list."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import unquote

from lxml import etree

from sources.records.untrusted.text_files import decode_text
from sources.texts.formats.html import body_text, parse_html
from sources.texts.formats.layout import FormatError
from sources.texts.formats.package import MAX_UNPACKED_BYTES, Package
from sources.texts.formats.xml import parse_xml

CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"


def epub_text(package: Package) -> str:
    rootfile = parse_xml(package.read(CONTAINER)).find(".//{*}rootfile[@full-path]")
    if rootfile is None:
        raise FormatError("is damaged: it names no list of its chapters.")
    name = rootfile.get("full-path")
    contents = parse_xml(package.read(name))
    items = {item: _beside(name, item.get("href", "")) for item in contents.iterfind(".//{*}item")}
    paths = {item.get("id"): path for item, path in items.items()}
    chapters = [paths.get(each.get("idref")) for each in contents.iterfind(".//{*}itemref")]
    if _encrypted(package).intersection(chapters):
        raise FormatError("is encrypted (DRM), so its text cannot be read.")
    pages: dict[str, dict[str, str]] = defaultdict(dict)
    for item, path in items.items():
        for link, label in _page_list(package, item, path):
            file, _, element_id = link.partition("#")
            if element_id:
                pages[_beside(path, file)][unquote(element_id)] = label
    texts = []
    for chapter in chapters:
        if chapter is None:
            raise FormatError("is damaged: a chapter is missing from its list of parts.")
        texts.append(body_text(_html(package, chapter), pages[chapter]))
    return "\n\n".join(filter(None, texts))


def _beside(path: str, link: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(link)))


def _html(package: Package, path: str) -> etree.Element:
    file = decode_text(package.read(path), f"Its part {path}", most_bytes=MAX_UNPACKED_BYTES)
    return parse_html(file.text)


def _encrypted(package: Package) -> set[str]:
    """Fonts are often among these in a book whose text is open."""
    if _ENCRYPTION not in package.names:
        return set()
    listed = parse_xml(package.read(_ENCRYPTION)).iterfind(".//{*}CipherReference")
    return {unquote(each.get("URI", "")) for each in listed}


def _page_list(package: Package, item: etree.Element, path: str) -> Iterator[tuple[str, str]]:
    """Each page's link and label, if this item is a table of contents."""
    if "nav" in item.get("properties", "").split():
        for nav in _html(package, path).iter("nav"):
            if nav.get("epub:type") == "page-list":
                yield from ((a.get("href", ""), "".join(a.itertext())) for a in nav.iter("a"))
    elif item.get("media-type") == "application/x-dtbncx+xml":
        for target in parse_xml(package.read(path)).iterfind(".//{*}pageTarget"):
            for content in target.iterfind("{*}content"):
                yield content.get("src", ""), target.findtext("{*}navLabel/{*}text", "")
