"""The dataset's tables in order, and the CSVW metadata that describes them."""

from archive.publishing.cldf.edition import ABOUT, Edition
from archive.publishing.cldf.table import SEPARATOR, Column, Table
from archive.publishing.cldf.tables import (
    conventions,
    evidence,
    history,
    parameters,
    rules,
    variants,
    words,
)
from sources.records.queries.scope import Scoped

TABLES = (
    *(rules.VALUES, variants.LANGUAGES, parameters.PARAMETERS, parameters.CODES),
    *(conventions.CONVENTIONS, conventions.ANSWERS, conventions.PLAYED),
    *(variants.GAMES, variants.GAME_NAMES, rules.EXAMPLES),
    *(words.ENTRIES, words.SENSES, words.SPELLINGS),
    *(words.SUIT_NAMES, words.RANK_NAMES, words.PACKS, words.PACK_CARDS),
    *(history.EVENTS, history.LINKS),
    *(evidence.CITATIONS, evidence.PASSAGES, evidence.SOURCES),
    *(evidence.INFORMANTS, evidence.PEOPLE, evidence.REGIONS),
)
METADATA = "StructureDataset-metadata.json"
BIBLIOGRAPHY = "sources.bib"
#: It marks a folder as an earlier export.
GENERATOR = {"prov:wasGeneratedBy": {"dc:title": "Vaza"}}

_TERMS = "http://cldf.clld.org/v1.0/terms.rdf#"
_FILE_OF: dict[type[Scoped], str] = {table.model: table.file for table in TABLES}


def metadata(edition: Edition, rows: dict[str, int]) -> dict[str, object]:
    return {
        "@context": ["http://www.w3.org/ns/csvw", {"@language": "en"}],
        **_non_empty(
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


def _table(table: Table, rows: int) -> dict[str, object]:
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
        **_non_empty({"dc:conformsTo": table.component and _TERMS + table.component}),
        "dc:description": table.about,
        "dc:extent": rows,
        "tableSchema": {
            "columns": list(map(_column, table.columns)),
            "primaryKey": ["ID"],
            **_non_empty({"foreignKeys": foreign}),
        },
    }


def _column(column: Column) -> dict[str, object]:
    return _non_empty(
        {
            "name": column.name,
            "dc:description": column.about,
            "datatype": column.datatype,
            "propertyUrl": column.term and _TERMS + column.term,
            "separator": column.is_list and SEPARATOR,
            "required": column.required,
        }
    )


def _non_empty(properties: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in properties.items() if value}
