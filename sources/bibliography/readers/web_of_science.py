"""Reading the plain text that Web of Science exports, as the RIS record that it stands for."""

import re
from collections.abc import Iterator

from sources.bibliography.readers.limits import check_count
from sources.bibliography.readers.reading import Reference, References
from sources.bibliography.readers.ris import Tagged, reference_of

OPENING = re.compile(r"\s*(?:FN\s.*\s+VR\s[\d.]+\s+)?PT\s[A-Z]\s*\n")
_TAGGED = re.compile(r"([A-Z][A-Z0-9])(?:\s(.*))?")
_AS_RIS = {
    **{tag: tag for tag in ("TI", "AB", "LA", "PY", "VL", "IS", "EP", "SN")},
    **{"AF": "AU", "AU": "AU", "CA": "AU", "BE": "ED", "SO": "T2", "SE": "T3", "JI": "J2"},
    **{"PD": "DA", "BP": "SP", "DI": "DO", "BN": "SN", "PU": "PB", "PI": "CY", "DE": "KW"},
}
_KINDS = {"J": "JOUR", "B": "BOOK", "S": "BOOK", "C": "CPAPER", "P": "PAT"}


def read(text: str) -> References:
    found = References("Web of Science")
    for record, ended in _records(text):
        found.references.append(_reference(record, ended))
        check_count(len(found.references))
    return found


def _records(text: str) -> Iterator[tuple[Tagged, bool]]:
    """Yield each record, with whether it ends in ER. An indented line continues its field."""
    record: Tagged = []
    for number, line in enumerate(text.replace("\ufeff", "").split("\n"), 1):
        tagged = _TAGGED.fullmatch(line.rstrip())
        tag = tagged[1] if tagged else ""
        if record and tag in ("ER", "PT"):
            yield record, tag == "ER"
            record = []
        if tagged and tag not in ("FN", "VR", "ER", "EF"):
            record.append((tag, number, [tagged[2] or ""]))
        elif record and not tagged and line.strip():
            record[-1][2].append(line.strip())
    if record:
        yield record, False


def _reference(record: Tagged, ended: bool) -> Reference:
    values = {tag: " ".join(lines) for tag, _, lines in record}
    kind = _KINDS.get(values.get("PT", "").strip(), "GEN")
    if kind == "BOOK" and values.get("SO", "").casefold() not in (
        "",
        values.get("TI", "").casefold(),
    ):
        kind = "CHAP"
    # AF has in full the names that AU has with initials, and a book's SO repeats its title.
    repeats = {"PT", *(["AU"] if "AF" in values else []), *(["SO"] if kind == "BOOK" else [])}
    as_ris: Tagged = [("TY", record[0][1], [kind])]
    for tag, line, lines in record:
        if tag == "CA":
            lines = [f"{name}," for name in lines]
        elif tag == "DE":
            lines = " ".join(lines).split(";")
        if tag in _AS_RIS and tag not in repeats:
            as_ris.append((_AS_RIS[tag], line, [" ".join(lines)] if tag == "AB" else lines))
    reference = reference_of(as_ris, ended)
    # These are the database's own: counts, cited works, and the authors' addresses.
    if others := sorted(values.keys() - _AS_RIS.keys() - repeats):
        reference.notice(f"These fields are left out: {', '.join(others)}.")
    return reference
