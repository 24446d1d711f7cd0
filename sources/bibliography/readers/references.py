"""Detecting the format of a file of references from its content."""

import re
from itertools import islice

from sources.bibliography.readers import csl, ris, web_of_science
from sources.bibliography.readers.bibtex import items
from sources.bibliography.readers.limits import MAX_RECORDS, check_count
from sources.bibliography.readers.reading import References
from sources.records.untrusted.text_files import UnreadableError

_OPENING = re.compile(
    r"^[ \t\ufeff]*(?:(?P<ris>TY[ \t\xa0]{1,3}[-–—])|@[a-zA-Z]\w*[ \t]*[{(])", re.MULTILINE
)
_JSON = re.compile(r'\s*(?:\[\s*(?:[\[\]{"\d]|\Z)|\{\s*["}\'])')
_OTHER_FORMATS = {
    r"\A\s*<": "XML or a web page",
    r"^%0 ": "in EndNote’s tagged format",
    r"^PMID- ": "in PubMed’s format",
}
_ADVICE = "Export the references as RIS, BibTeX, BibLaTeX or CSL-JSON."


def read_references(text: str, name: str) -> References:
    """Parse references in any known format. Raises `UnreadableError` for any other."""
    if _JSON.match(text):
        return csl.read(text)
    if web_of_science.OPENING.match(text):
        return web_of_science.read(text)
    if opening := _OPENING.search(text):
        check_count(sum(1 for _ in islice(_OPENING.finditer(text), MAX_RECORDS + 1)))
        return ris.read(text) if opening["ris"] else items.read(text)
    for pattern, kind in _OTHER_FORMATS.items():
        if re.search(pattern, text, re.MULTILINE):
            raise UnreadableError(f"{name} is {kind}. {_ADVICE}")
    raise UnreadableError(
        f"{name} holds no reference: no line begins “TY  - ” or like “@book{{”, and it is not "
        f"JSON. {_ADVICE}"
    )
