"""The tables in their order, and the CSVW description by which CLDF readers know them."""

from typing import Any

from archive.publishing.cldf.edition import ABOUT, Edition
from archive.publishing.cldf.table import SEPARATOR, Column, Table
from archive.publishing.cldf.tables import evidence, history, rules, variants, words

TABLES = (
    *(rules.VALUES, variants.LANGUAGES, rules.PARAMETERS, rules.CODES),
    *(variants.GAMES, variants.GAME_NAMES, rules.EXAMPLES),
    *(words.ENTRIES, words.SENSES, words.SPELLINGS),
    *(words.SUIT_NAMES, words.RANK_NAMES, words.PACKS, words.PACK_CARDS),
    *(history.EVENTS, history.LINKS),
    *(evidence.CITATIONS, evidence.PASSAGES, evidence.SOURCES),
    *(evidence.INFORMANTS, evidence.PEOPLE, evidence.REGIONS),
)
METADATA = "StructureDataset-metadata.json"
BIBLIOGRAPHY = "sources.bib"
#: By this a folder is known to hold an earlier export.
GENERATOR = {"prov:wasGeneratedBy": {"dc:title": "Vaza"}}

_TERMS = "http://cldf.clld.org/v1.0/terms.rdf#"
_FILE_OF = {table.model: table.file for table in TABLES}


def metadata(edition: Edition, rows: dict[str, int]) -> dict[str, Any]:
    return {
        "@context": ["http://www.w3.org/ns/csvw", {"@language": "en"}],
        **_given(
            {
                "dc:conformsTo": f"{_TERMS}StructureDataset",
                "dc:title": edition.title,
                "dc:description": ABOUT,
                "dc:bibliographicCitation": edition.citation,
                "dc:identifier": edition.doi_address or edition.address,
                "dc:issued": edition.day and edition.day.isoformat(),
                "schema:version": edition.version,
                "dc:license": edition.licence,
                "dc:rights": edition.rights,
                "dc:source": BIBLIOGRAPHY,
            }
        ),
        **GENERATOR,
        "dialect": {"commentPrefix": None, "trim": False},
        "tables": [_table(table, rows[table.file]) for table in TABLES],
    }


def _table(table: Table, rows: int) -> dict[str, Any]:
    foreign = [
        {
            "columnReference": [column.name],
            "reference": {"resource": _FILE_OF[column.refers], "columnReference": ["ID"]},
        }
        for column in table.columns
        if column.refers
    ]
    return {
        "url": table.file,
        **_given({"dc:conformsTo": table.component and _TERMS + table.component}),
        "dc:description": table.about,
        "dc:extent": rows,
        "tableSchema": {
            "columns": list(map(_column, table.columns)),
            "primaryKey": ["ID"],
            **_given({"foreignKeys": foreign}),
        },
    }


def _column(column: Column) -> dict[str, Any]:
    return _given(
        {
            "name": column.name,
            "dc:description": column.about,
            "datatype": column.datatype,
            "propertyUrl": column.term and _TERMS + column.term,
            "separator": column.is_list and SEPARATOR,
            "required": column.required,
        }
    )


def _given(properties: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in properties.items() if value}
