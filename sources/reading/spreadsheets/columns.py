"""The columns of works, passages, people and places. Quotations are left out, for their rights."""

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

SOURCES_LAYOUTS: dict[type[Scoped], Layout] = {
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
