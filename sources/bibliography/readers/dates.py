"""Dates as reference managers write them, as CSL holds them, and as EDTF."""

import re
from datetime import date

from django.core.exceptions import ValidationError

from sources.bibliography.csl import Date
from sources.records.dates import SEASONS, years

MONTHS = "january february march april may june july august september october november december"
_MONTHS = {
    form: number
    for number, name in enumerate(MONTHS.split(), 1)
    for form in (name, name[:3], name[:4])
}
_MAX_LENGTH = 60
_SEASONS = {name: number for number, name in SEASONS.items()} | {"fall": 23}
_YEAR = r"(?P<year>\d{4})"
_MONTH, _DAY = r"(?P<month>[a-z]{3,9})\.?", r"(?P<day>\d\d?)"
#: Numeric dates that end in the year are left out: 01/02/2024 can be read two ways.
_PLAIN = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        rf"{_YEAR}(?:[-/](?P<month>\d\d?)(?:[-/]{_DAY}(?:[t /]\d\d:[\d:.+z-]*)?)?)?",
        rf"(?:{_DAY} )?{_MONTH},? {_YEAR}",
        rf"{_MONTH} {_DAY},? {_YEAR}",
        rf"{_YEAR},? {_MONTH}(?: {_DAY})?",
    )
]
_EDTF_END = r"(?:-?\d\d[\dX]{2}(?:-[\dX]{2}){0,2}[?~%]?|\.\.)?"


def date_parts(text: str) -> list[int]:
    """Year, month and day as far as they are given. Empty unless it is one valid, plain date."""
    match = next(filter(None, (pattern.fullmatch(text.lower()) for pattern in _PLAIN)), None)
    if not match:
        return []
    given = [part for part in match.group("year", "month", "day") if part]
    parts = [int(part) if part.isdigit() else _MONTHS.get(part, 0) for part in given]
    try:
        date(*[*parts, 1, 1][:3])
    except ValueError:
        return []
    return parts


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
        is_unclear = len(words) > _MAX_LENGTH or (given.get("literal") and may_be_two_years(words))
        ends = [] if is_unclear else _ends_of_words(words)
    if given.get("circa") not in (None, False, 0, "", "false"):
        ends = [f"{end}~" if end[-1:].isdigit() else end for end in ends]
    text = "/".join(ends)
    try:
        # The library that checks the rest takes a hundred times as long as this.
        return text if date_parts(text) or any(years(text)) else ""
    except ValidationError:
        return ""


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


def _ends_of_words(words: str) -> list[str]:
    """The ends of a date written in EDTF, or in one of the forms that `date_words` writes."""
    if one := _one_date(words):
        return [one]
    if re.fullmatch(f"{_EDTF_END}(?:/{_EDTF_END})?", words, re.ASCII):
        return words.split("/")
    if match := re.fullmatch("up to (?:the )?(.+)", words):
        ends = ["..", _one_date(match[1])]
    elif match := re.fullmatch("(.+) or later", words):
        ends = [_one_date(match[1]), ".."]
    else:
        ends = [_one_date(end.strip()) for end in re.split("–|-+", words)]
    return ends if all(ends) and len(ends) == 2 else []


def _one_date(words: str) -> str:
    match = re.fullmatch(r"(ca?\. ?|ca |circa )?(.+?)(\?)?", words, re.IGNORECASE)
    if not match:
        return ""
    about, core, doubt = match.groups()
    if decade := re.fullmatch(r"(\d\d[1-9])0s", core, re.ASCII):
        plain = f"{decade[1]}X"
    elif century := re.fullmatch(r"([1-9]\d?)(?:st|nd|rd|th) century", core, re.ASCII):
        plain = f"{int(century[1]) - 1:02}XX"
    elif season := re.fullmatch(rf"({'|'.join(_SEASONS)}),? (\d{{4}})", core.lower(), re.ASCII):
        plain = f"{season[2]}-{_SEASONS[season[1]]}"
    else:
        plain = _iso(date_parts(core))
    return plain and plain + ("%" if about and doubt else "~" if about else "?" if doubt else "")


def _iso(parts: list[int]) -> str:
    return "-".join(f"{part:0{2 if place else 4}}" for place, part in enumerate(parts))
