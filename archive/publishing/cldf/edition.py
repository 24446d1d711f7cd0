"""A dataset's own metadata: its version, its licence, and how to cite it."""

from dataclasses import dataclass, field
from datetime import date
from urllib.parse import quote

import yaml
from django.conf import settings
from django.utils.dateformat import format as format_date

from games.engine.core.notation import in_words
from sources.bibliography.csl import Item, day_of
from sources.reading.citations import archive_editors

LICENCE = "https://creativecommons.org/licenses/by/4.0/"
TESTIMONY = (
    "No one licence covers all of it. Informants agreed that the archive may show their testimony, "
    "some on conditions, and gave no licence to reuse it. The rest is under CC BY 4.0."
)
ABOUT = (
    "The rules of traditional card games, as claims that each state their basis and cite their "
    "passages, with a glossary, the names of suits and ranks, and the sources and informants. "
    "Records marked model-labelled were written by a language model and not checked by a person."
)


@dataclass(frozen=True)
class Edition:
    """A release, or with no `number` the current archive, which has no date or URL."""

    title: str = field(default_factory=lambda: settings.ARCHIVE_TITLE)
    editors: list[dict[str, str]] = field(default_factory=archive_editors)
    number: int | None = None
    day: date | None = None
    address: str = ""
    doi: str = ""
    #: A digest of the data files, once they are written.
    fingerprint: str = ""
    has_testimony: bool = False

    @property
    def licence(self) -> str:
        """The URL of the licence that covers the whole dataset. With testimony, none does."""
        return "" if self.has_testimony else LICENCE

    @property
    def rights(self) -> str:
        return TESTIMONY if self.has_testimony else ""

    @property
    def version(self) -> str:
        return f"release {self.number}" if self.number else f"snapshot {self.fingerprint}"

    @property
    def creators(self) -> list[dict[str, str]]:
        """The editors, or if none is named the archive itself."""
        return self.editors or [{"literal": self.title.partition(":")[0]}]

    @property
    def doi_address(self) -> str:
        return self.doi and f"https://doi.org/{quote(self.doi, safe='/:()')}"

    @property
    def citation(self) -> str:
        names = [
            each.get("literal") or f"{each['given']} {each['family']}" for each in self.editors
        ]
        parts = [
            self.title,
            names and f"edited by {in_words(names)}",
            "CLDF dataset",
            self.version,
            self.day and format_date(self.day, "j F Y"),
            self.doi_address or self.address,
        ]
        return ", ".join(str(part) for part in parts if part) + "."

    def item(self) -> Item:
        """The edition as a CSL-JSON item."""
        item = {
            "id": f"release-{self.number}",
            "type": "dataset",
            "title": self.title,
            "editor" if self.editors else "author": self.creators,
            "version": str(self.number),
            "issued": self.day and day_of(self.day),
            "DOI": self.doi,
            "URL": self.address,
        }
        return {name: value for name, value in item.items() if value}

    def citation_file(self) -> str:
        """The text of `CITATION.cff`."""
        keys = {"literal": "name", "family": "family-names", "given": "given-names"}
        fields: dict[str, object] = {
            "cff-version": "1.2.0",
            "message": "Cite this version, and the works in sources.bib on which you rely.",
            "type": "dataset",
            "title": self.title,
            "abstract": f"{ABOUT} {self.rights}".strip(),
            "authors": [{keys[k]: v for k, v in sorted(each.items())} for each in self.creators],
            "version": self.version,
            "date-released": self.day and self.day.isoformat(),
            "doi": self.doi,
            "url": self.address,
            "license": self.licence and "CC-BY-4.0",
        }
        given = {name: value for name, value in fields.items() if value}
        return yaml.safe_dump(given, allow_unicode=True, sort_keys=False)
