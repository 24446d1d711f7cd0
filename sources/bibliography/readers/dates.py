"""Dates as reference managers write them, as CSL holds them, and as EDTF."""

import re
from contextlib import suppress

from django.core.exceptions import ValidationError

from sources.bibliography.csl import Date
from sources.records.dates import MAX_DATE_LENGTH, valid_date, years
from sources.records.typed.dates import read_date

MONTHS = "january february march april may june july august september october november december"
#: As programs write it. Here 1911/12 is a month, and a time of day is ignored.
_STAMP = re.compile(r"(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?)(?:[Tt /]\d\d:[\d:.+Zz-]*)?)?)?", re.ASCII)
_PLAIN = re.compile(r"\d{4}(?:-(?:0\d|1[0-2])(?:-\d\d)?)?")
#: Our RIS adds the years to a date that names none, as in “c. 710 (0710)”.
_WITH_YEARS = re.compile(r"(.+) \((\d{4}(?:–\d{4})?)\)")


def _edtf(words: str) -> str:
    """The date in EDTF, or an empty string if it is none, or could be read two ways."""
    with suppress(ValidationError):
        valid_date(edtf := read_date(words))
        return edtf if any(years(edtf)) else ""
    return ""


def date_parts(text: str) -> list[int]:
    """Year, month and day as far as they are given. Empty unless it is one valid, plain date."""
    if stamp := _STAMP.fullmatch(text):
        text = "-".join(part.zfill(2) for part in stamp.groups() if part)
    edtf = _edtf(text)
    return [int(part) for part in edtf.split("-")] if _PLAIN.fullmatch(edtf) else []


def may_be_two_years(text: str) -> bool:
    """Whether a year field such as “1911-12” could end in 1912, as well as be December."""
    match = re.fullmatch(r"\d\d(\d\d)[-/](\d\d)", text)
    return match is not None and match[2] > match[1]


def csl_date(text: str) -> Date | None:
    """A date in CSL. One that is not plain stays in words."""
    if not text:
        return None
    return {"date-parts": [parts]} if (parts := date_parts(text)) else {"literal": text}


def edtf_of(given: object) -> str:
    """A CSL date in EDTF, or an empty string if EDTF cannot express all of it."""
    if isinstance(given, str | int):
        given = {"raw": given}
    if not isinstance(given, dict):
        return ""
    words = str(given.get("literal") or given.get("raw") or "").strip()
    if given.get("date-parts") and not given.get("literal"):
        ends = _ends_of_parts(given["date-parts"], given.get("season"))
    else:
        is_unclear = given.get("literal") and may_be_two_years(words)
        ends = [] if is_unclear else _edtf_of_words(words).split("/")
    if given.get("circa") not in (None, False, 0, "", "false"):
        ends = [f"{end}~" if end[-1:].isdigit() else end for end in ends]
    return _edtf("/".join(ends))


def _ends_of_parts(ends: object, season: object) -> list[str]:
    if not isinstance(ends, list) or not all(isinstance(end, list) and end for end in ends):
        return []
    dates = [_iso(date_parts("-".join([str(end[0]).zfill(4), *map(str, end[1:])]))) for end in ends]
    if ends[1:] in ([[0]], [["0"]]):
        dates[1] = ".."
    if season and not (len(dates) == 1 and len(dates[0]) == 4 and str(season) in set("1234")):
        return []
    if season:
        return [f"{dates[0]}-2{season}"]
    return dates if all(dates) else []


def _edtf_of_words(words: str) -> str:
    if len(words) <= 2 * MAX_DATE_LENGTH and (glossed := _WITH_YEARS.fullmatch(words)):
        said, added = _edtf(glossed[1]), _edtf(glossed[2])
        if not said and glossed[1].endswith("00s"):
            return added
        # Any other year in brackets, such as a reprint's, says something of its own.
        return said if {*years(said)} - {None} == {*years(added)} else ""
    return _iso(date_parts(words)) or _edtf(words)


def _iso(parts: list[int]) -> str:
    return "-".join(f"{part:0{2 if place else 4}}" for place, part in enumerate(parts))
