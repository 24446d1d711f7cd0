"""A source as a CSL-JSON item."""

import re
from datetime import date
from typing import TYPE_CHECKING, Any

from sources.bibliography.csl_schema import conforming
from sources.records.dates import date_words

if TYPE_CHECKING:
    from sources.models import Source

Item = dict[str, Any]

#: CSL's names for the columns of a source.
VARIABLES = {
    "title": "title",
    "container-title": "container_title",
    "volume": "volume",
    "issue": "issue",
    "page": "page",
    "publisher": "publisher",
    "publisher-place": "publisher_place",
    "DOI": "doi",
    "ISBN": "isbn",
    "URL": "address",
}
#: Columns for which CSL has no variable, or none that is exact. They go under `custom.vaza`.
OWN_COLUMNS = (
    *("citation_label", "issued", "note", "not_established"),
    *("consulted", "rights", "rights_note"),
)
NOT_SEEN = "Not seen"


def item_of(source: "Source") -> Item:
    """It needs `contributors`, `language` and `known_through` loaded."""
    others, _ = conforming(source.other_variables)
    item: Item = {**others, "id": source.slug, "type": source.type}
    item |= {name: value for name, own in VARIABLES.items() if (value := getattr(source, own))}
    for part in source.contributors.all():
        name = name_of(part.person.family, part.person.given)
        item[part.role] = [*item.get(part.role, []), name]
    if source.mode:
        item |= _fieldwork(source)
    if source.issued:
        item["issued"] = date_of(source.issued)
    if source.language and source.language.tag:
        item["language"] = source.language.tag
    through = f"; known through {source.known_through}" if source.known_through else ""
    is_said = source.consulted or (source.note.startswith(NOT_SEEN) and not through)
    notes = ["" if is_said else f"{NOT_SEEN}{through}.", source.not_established, source.note]
    if note := " ".join(filter(None, notes)):
        item["note"] = note
    own = {name: getattr(source, name) for name in OWN_COLUMNS}
    own |= {n: link.slug for n in ("language", "known_through") if (link := getattr(source, n))}
    item["custom"] = item.get("custom", {}) | {"vaza": own}
    return item


def _fieldwork(source: "Source") -> Item:
    """In CSL the author of an interview is the one who is interviewed."""
    names = [f"{i} ({i.caution})" if i.caution else str(i) for i in source.shown_informants]
    place = str(source.shown_region or "")
    variables = {
        "author": [name_of(name) for name in names],
        "genre": f"Unpublished {source.genre}",
        "event-place": place,
        "publisher-place": source.publisher_place or place,
    }
    return {name: value for name, value in variables.items() if value}


def name_of(family: str, given: str = "") -> dict[str, str]:
    return {"family": family, "given": given} if given else {"literal": family}


def day_of(day: date) -> dict[str, Any]:
    return {"date-parts": [[day.year, day.month, day.day]]}


def names_in(item: Item, role: str) -> list[dict[str, Any]]:
    names = item.get(role)
    return [name for name in names if isinstance(name, dict)] if isinstance(names, list) else []


def inverted(name: dict[str, Any]) -> str:
    parts = [name.get("literal") or name.get("family"), name.get("given")]
    return ", ".join(str(part) for part in parts if part)


def date_in(item: Item, variable: str = "issued") -> list[str]:
    """Year, month and day, as far as they are given; or one phrase for a date that is not plain."""
    given = item.get(variable)
    if not isinstance(given, dict):
        return []
    if words := given.get("literal") or ("date-parts" not in given and given.get("raw")):
        return [str(words)]
    try:
        return [f"{int(part):0{2 if at else 4}}" for at, part in enumerate(given["date-parts"][0])]
    except (KeyError, IndexError, TypeError, ValueError, OverflowError):
        return []


def date_of(edtf: str) -> dict[str, Any]:
    """A doubtful date stays in words, so that no program can print it as certain."""
    if re.fullmatch(r"\d{4}(-(0[1-9]|1[0-2])(-\d\d)?)?", edtf):
        return {"date-parts": [[int(part) for part in edtf.split("-")]]}
    return {"literal": date_words(edtf)}
