"""Parsing XML from outside."""

from lxml import etree

from sources.texts.formats.layout import FormatError


def parse_xml(data: bytes, encoding: str | None = None) -> etree.Element:
    """No DTD is loaded, and an entity that names a file or an address is an error."""
    parser = etree.XMLParser(
        encoding=encoding,
        resolve_entities="internal",
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise FormatError(f"is damaged, or needs another file to be read: {error.msg}.") from None
