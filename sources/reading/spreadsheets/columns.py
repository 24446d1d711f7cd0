"""The columns of works, passages, people and places. Quotations are left out, for their rights."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sources.fieldwork.consent.standing import (
    conditions_on_informants,
    conditions_on_passages,
    conditions_on_sources,
)
from sources.fieldwork.files.access import conditions_on
from sources.models import (
    Attachment,
    Informant,
    Language,
    Passage,
    Person,
    Region,
    Source,
    Transcript,
)
from sources.reading.spreadsheets.layouts import Layout, cited, dated, itself
from sources.records.citation import CITATIONS
from sources.records.dates import date_words
from sources.records.queries.scope import Scoped

_LAYOUTS: dict[type[Scoped], Layout] = {
    Source: Layout(
        {
            "Source": itself,
            "Contributors": "contributors",
            "Title": "title",
            "Published in": "container_title",
            "Volume": "volume",
            "Issue": "issue",
            "Pages": "page",
            "Publisher": "publisher",
            "Place of publication": "publisher_place",
            **dated("Issued", "issued"),
            "Language": "language",
            "DOI": "doi",
            "ISBN": "isbn",
            "Read for the archive": "consulted",
            "Known through": "known_through",
        },
        ("contributors", "language", "known_through"),
    ),
    Passage: Layout(
        {
            "Source": "source",
            "Place in it": "locator",
            "The archive’s summary": "summary",
            "Repeats": "repeats",
        },
        ("repeats",),
    ),
    Person: Layout(
        {
            "Person": itself,
            "Lived": lambda person: date_words(person.lived),
            "Also written": "names",
            "Note": "note",
        },
        ("names",),
    ),
    Informant: Layout(
        {
            "Informant": itself,
            "Kind": "get_kind_display",
            "Description": "gloss",
            "Place": "region",
            "Collector": "collector",
            **dated("Fieldwork", "fieldwork"),
            "Sources": cited,
        },
        ("region", "collector", *CITATIONS),
    ),
    Region: Layout(
        {
            "Place": itself,
            "Within": "parent",
            "Other names": "names",
            "Latitude": "latitude",
            "Longitude": "longitude",
            "Note": "note",
        },
        ("parent", "names"),
    ),
    Language: Layout(
        {"Language": itself, "Glottocode": "glottocode", "BCP 47 tag": "tag", "Note": "note"}
    ),
    Attachment: Layout(
        {
            "File": itself,
            "Kind": "get_kind_display",
            "Description": "description",
            "Source": "source",
            "Credit": "credit",
        },
        ("source",),
    ),
    Transcript: Layout(
        {
            "Transcript": itself,
            "Source": "source",
            "Language": "language",
            "Translated into": "translation_language",
            "Credit": "credit",
        },
        ("language", "translation_language"),
        deferred=("original", "translation"),
    ),
}


def _with_conditions(layout: Layout, load: Callable[[Any], Mapping[int, list[str]]]) -> Layout:
    """Add what those who took part ask of a reader, since testimony goes nowhere without it."""

    def prepare(rows: Sequence[Any]) -> None:
        asked = load(rows)
        for row in rows:
            row.asked = "\n".join(asked.get(row.pk, ()))

    return replace(layout, columns={**layout.columns, "Conditions": "asked"}, prepare=prepare)


_CONDITIONS: dict[type[Scoped], Callable[[Any], Mapping[int, list[str]]]] = {
    Source: conditions_on_sources,
    Passage: conditions_on_passages,
    Informant: conditions_on_informants,
    Attachment: conditions_on,
    Transcript: conditions_on,
}
SOURCES_LAYOUTS = _LAYOUTS | {
    model: _with_conditions(_LAYOUTS[model], load) for model, load in _CONDITIONS.items()
}
