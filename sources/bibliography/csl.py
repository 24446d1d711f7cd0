"""A source as a CSL-JSON item."""

import re
from datetime import date
from typing import TYPE_CHECKING, Any

from sources.bibliography.csl_schema import conforming
from sources.records.dates import date_words

if TYPE_CHECKING:
    from sources.models import Source

Item = dict[str, Any]
Name = dict[str, object]
Date = dict[str, object]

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
    """A source's item. Prefetch `contributors`, `language` and `known_through`."""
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
    needs_no_note = source.consulted or (source.note.startswith(NOT_SEEN) and not through)
    notes = ["" if needs_no_note else f"{NOT_SEEN}{through}.", source.not_established, source.note]
    if note := " ".join(filter(None, notes)):
        item["note"] = note
    own = {name: getattr(source, name) for name in OWN_COLUMNS}
    own |= {n: link.slug for n in ("language", "known_through") if (link := getattr(source, n))}
    item["custom"] = item.get("custom", {}) | {"vaza": own}
    return item


def _fieldwork(source: "Source") -> Item:
    """The variables of an interview or observation. In CSL, the interviewee is the author."""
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


def day_of(day: date) -> Date:
    return {"date-parts": [[day.year, day.month, day.day]]}


def names_in(item: Item, role: str) -> list[Name]:
    names = item.get(role)
    return [name for name in names if isinstance(name, dict)] if isinstance(names, list) else []


def inverted(name: Name) -> str:
    """A name as “Family, Given”."""
    parts = [name.get("literal") or name.get("family"), name.get("given")]
    return ", ".join(str(part) for part in parts if part)


def is_plain(date: list[str]) -> bool:
    """Whether what `date_in` returned is numbers, and not a phrase."""
    return bool(date) and all(re.fullmatch("[0-9]{1,4}", part) for part in date)


def page_range(item: Item) -> tuple[str, str]:
    """The first and last pages of a simple range. Any other pages are all given as the first."""
    pages = str(item.get("page", ""))
    found = re.fullmatch(r"(\w+) ?[-–]+ ?(\w+)", pages)
    return (found[1], found[2]) if found else (pages, "")


def note_with_interviewers(item: Item) -> str:
    """The note, for a format that has no field for an interviewer."""
    names = "; ".join(map(inverted, names_in(item, "interviewer")))
    return f"{item.get('note', '')} {names and f'Interviewer: {names}.'}".strip()


def date_in(item: Item, variable: str = "issued") -> list[str]:
    """A date's year, month and day, as far as they are given, or else its one literal phrase."""
    given = item.get(variable)
    if not isinstance(given, dict):
        return []
    if words := given.get("literal") or ("date-parts" not in given and given.get("raw")):
        return [str(words)]
    try:
        return [f"{int(part):0{2 if at else 4}}" for at, part in enumerate(given["date-parts"][0])]
    except (KeyError, IndexError, TypeError, ValueError, OverflowError):
        return []


def date_of(edtf: str) -> Date:
    """An EDTF date in CSL. A doubtful one stays in words, so that nothing prints it as certain."""
    if re.fullmatch(r"\d{4}(-(0[1-9]|1[0-2])(-\d\d)?)?", edtf):
        return {"date-parts": [[int(part) for part in edtf.split("-")]]}
    return {"literal": date_words(edtf)}
