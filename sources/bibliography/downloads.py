"""The formats in which references can be downloaded, by file extension."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from sources.bibliography import bibtex, ris
from sources.bibliography.csl import Item


@dataclass(frozen=True)
class Download:
    label: str
    media_type: str
    write: Callable[[list[Item]], str]


def _csl_json(items: list[Item]) -> str:
    return json.dumps(items, ensure_ascii=False, indent=2) + "\n"


DOWNLOADS = {
    "bib": Download("BibTeX", "application/x-bibtex", bibtex.write),
    "ris": Download("RIS", "application/x-research-info-systems", ris.write),
    "json": Download("CSL-JSON", "application/vnd.citationstyles.csl+json", _csl_json),
}
#: The part of a URL pattern that matches one of the extensions.
ENDING = rf"\.(?P<ending>{'|'.join(DOWNLOADS)})"
