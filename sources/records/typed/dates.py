"""Dates as historians write them, read into EDTF.

The edtf library has a reader of English too, but it guesses where this one asks or refuses.
"""

import calendar
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from django.core.exceptions import ValidationError

from sources.records.dates import (
    MAX_DATE_LENGTH,
    SEASONS,
    THIRDS,
    check_day,
    check_length,
    date_words,
    not_a_date,
    years,
)

#: A date's first and last ends in EDTF. They are the same unless it is a span.
Ends = tuple[str, str]

_EDTF = re.compile(r"[-\dXYES?~%/.,:TZ+\[\]{} ]+", re.ASCII)
_MONTHS = {
    form.lower(): number
    for number, name in enumerate(calendar.month_name[1:], 1)
    for form in (name, name[:3], name[:4])
}
_SEASONS = {name: number for number, name in SEASONS.items()} | {"fall": 23}
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
    twenty-first"""
_NTH = {word: number for number, word in enumerate(_ORDINALS.split(), 1)}
#: The first and last years of each part of a century, counted from its start.
_PARTS = {
    "first half": (0, 49),
    **dict.fromkeys(["second half", "last half", "latter half"], (50, 99)),
    "first quarter": (0, 24),
    "second quarter": (25, 49),
    "third quarter": (50, 74),
    "last quarter": (75, 99),
}

_ABOUT = r"(?:circa|about|around|approximately|approx\.?|ca\.?|c\.?|~) ?"
_PERHAPS = r"(?:perhaps |probably |possibly |\? ?)"
_UP_TO = r"(?:before|up to|until|till|by|to|not after|no later than|ante|pre)[ -](.+)"
_FROM = r"(?:after|since|from|not before|no earlier than|post)[ -](.+)"
_TO = re.compile(r" ?(?:[-–/]+| to | until ) ?")
_NUMBERED = rf"\d\d?(?:st|nd|rd|th)|{'|'.join(_NTH)}"
_CENTURY = rf"({_NUMBERED})[ -]?(?:century|centuries|cent\.?|c\.?)"
_YEAR, _MONTH = r"(?P<year>\d{3,4})", r"(?P<month>[a-z]{3,9})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_CALENDAR_DATES = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        _YEAR,
        rf"(?:{_DAY}(?: of |\.? |-))?{_MONTH}(?:,? | of |-){_YEAR}",
        rf"{_MONTH} {_DAY},? {_YEAR}",
        rf"{_YEAR},? {_MONTH}(?: {_DAY})?",
        rf"(?P<year>\d{{4}})[-/.](?P<month>\d\d?)(?:[-/.]{_DAY})?",
        r"(?P<month>\d\d?)[-/.](?P<year>\d{4})",
        rf"{_YEAR}年(?:(?P<month>\d\d?)月(?:{_DAY}日)?)?",
    )
]


def read_date(typed: str) -> str:
    """The date in EDTF, which is itself taken as it is. Raises `ValidationError`.

    `valid_date` has the last word on EDTF, since a stored day that does not exist may stay.
    """
    check_length(text := typed.strip())
    _ask_if_two_years(text)
    if not text or (" " not in text and _is_edtf(text)):
        return text
    words = unicodedata.normalize("NFKC", text).lower()
    words = " ".join(re.sub("[‐‑]", "-", re.sub("[‒—−]", "–", words)).split())
    if edtf := _read(words) or _read(words.strip("[](). ")):
        years(edtf)
    elif _EDTF.fullmatch(text):
        years(edtf := text)
    else:
        raise not_a_date(text)
    return edtf


def _is_edtf(text: str) -> bool:
    with suppress(ValidationError):
        return bool(_EDTF.fullmatch(text) and years(text))
    return False


def _two_ways(text: str, one: str, other: str) -> ValidationError:
    return ValidationError(
        f"“{text}” could be read two ways. Do you mean {one}, or {other}? Write it that way.",
        code="ambiguous",
    )


def _ask_if_two_years(text: str) -> None:
    """After a year, 1 to 12 can be a month, and EDTF takes 25 to 41 for parts of the year."""
    if re.fullmatch(r"\d{4}[-/][1-9]", text, re.ASCII) and text[5] > text[3]:
        raise _two_ways(
            text, f"{text[:4]}–{text[:3]}{text[5]}", date_words(f"{text[:4]}-0{text[5]}")
        )
    found = re.fullmatch(r"(\d\d)(\d\d)(?:/(0[1-9]|1[0-2])|-(2[5-9]|3\d|4[01]))", text, re.ASCII)
    if found and (last := found[3] or found[4]) > found[2]:
        year = found[1] + found[2]
        within = date_words(f"{year}-{last}") if found[3] else f"some months of {year}"
        raise _two_ways(text, f"{year}–{found[1]}{last}", within)


def _read(words: str) -> str:
    words = words.removeprefix("in ")
    if ends := _one(words) or next(_spans(words), None):
        return ends[0] if ends[0] == ends[1] else "/".join(ends)
    until = re.fullmatch(_UP_TO, words) or re.fullmatch("(.+) or (?:earlier|before)", words)
    if until and (ends := _one(until[1])):
        return f"../{ends[1]}"
    since = re.fullmatch(_FROM, words) or re.fullmatch(
        "(.+?)(?: or later| or after| onwards?| ?[-–])", words
    )
    if since and (ends := _one(since[1])):
        return f"{ends[0]}/.."
    choices = re.split(" or |, ", words)
    if " or " in words and all(re.fullmatch("[0-9]{4}", year) for year in choices):
        return text if len(text := f"[{','.join(choices)}]") <= MAX_DATE_LENGTH else ""
    return ""


def _spans(words: str) -> Iterator[Ends]:
    if between := re.fullmatch("between (.+) and (.+)", words):
        words = f"{between[1]} to {between[2]}"
    words = words.removeprefix("from ")
    for joint in _TO.finditer(words):
        left, right = _written_out(words[: joint.start()], words[joint.end() :])
        if (first := _one(left)) and (last := _one(right)):
            yield first[0], last[1]


def _written_out(left: str, right: str) -> tuple[str, str]:
    """Supply what the ends of a span share, as in 1914–18, 3–5 June 1906 or 17th–18th century."""
    if (year := re.search(r"(\d\d)\d\ds?\??$", left)) and re.fullmatch(r"\d\ds?\??", right):
        return left, year[1] + right
    if re.search(r"\d{4}$", left) and re.fullmatch(r"\d", right) and right > left[-1]:
        return left, left[-4:-1] + right
    if re.search(f"(?:{_NUMBERED})$", left) and re.search(_CENTURY, right):
        return f"{left} century", right
    if re.fullmatch(_DAY, left) and re.match(f"{_DAY} ", right):
        return f"{left} {right.partition(' ')[2]}", right
    if re.fullmatch(r"(?:\d\d? )?[a-z]+\.?", left) and (year := re.search(r" \d{3,4}$", right)):
        return left + year[0], right
    return left, right


def _one(words: str) -> Ends | None:
    """One date or period, with any doubt that is expressed about it."""
    found = re.fullmatch(rf"({_PERHAPS})?({_ABOUT})?(?:the )?(.+?) ?(\?|\(\?\))?", words)
    if not found or not (ends := _period(found[3]) or _point(found[3])):
        return None
    perhaps, about = bool(found[1] or found[4]), bool(found[2]) or ends[0].endswith("~")
    sign = "%" if about and perhaps else "~" if about else "?" if perhaps else ""
    return ends[0].rstrip("~") + sign, ends[1].rstrip("~") + sign


def _period(words: str) -> Ends | None:
    """A decade or a century, or a part of one."""
    found = re.fullmatch(
        rf"(?:({'|'.join([*THIRDS, 'middle', *_PARTS])})(?: of)?[ -](?:the )?)?"
        rf"(?:{_CENTURY}|(\d{{2,3}}0)['’]?s)",
        words,
        re.ASCII,
    )
    if not found:
        return None
    part, nth, decade = found.groups()
    if decade and decade.endswith("00"):
        start = int(decade)
        raise _two_ways(f"{decade}s", f"{start}–{start + 9}", f"{start}–{start + 99}")
    start = int(decade) if decade else 100 * ((_NTH.get(nth) or int(nth[:-2])) - 1)
    if start < 0 or (decade and part in _PARTS):
        return None
    if not part:
        whole = f"{start // 10:03}X" if decade else f"{start // 100:02}XX"
        return whole, whole
    if part in _PARTS:
        return f"{start + _PARTS[part][0]:04}", f"{start + _PARTS[part][1]:04}"
    first, last = THIRDS[part.removesuffix("dle")][10 if decade else 100]
    return f"{start + first:04}~", f"{start + last:04}~"


def _point(words: str) -> Ends | None:
    date = _in_era(words) or _year_last(words) or _calendar_date(words)
    return (date, date) if date else None


def _in_era(words: str) -> str:
    number = "([1-9][0-9]{0,3})"
    if found := re.fullmatch(rf"{number} ?b\.?c\.?(?:e\.?)?", words):
        # EDTF has a year 0, which is 1 BC.
        return f"-{int(found[1]) - 1:04}".replace("-0000", "0000")
    found = re.fullmatch(rf"a\.?d\.? ?{number}|{number} ?(?:a\.?d|c\.?e)\.?", words)
    return f"{int(found[1] or found[2]):04}" if found else ""


def _year_last(words: str) -> str:
    """A date such as 27/10/1877, if only one of its numbers can be the month."""
    if not (found := re.fullmatch(r"(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4})", words, re.ASCII)):
        return ""
    one, other, year = int(found[1]), int(found[2]), found[3]
    month, day = sorted([one, other])
    if not 1 <= month <= 12:
        return ""
    if month != day <= 12:
        day_first, month_first = f"{year}-{other:02}-{one:02}", f"{year}-{one:02}-{other:02}"
        raise _two_ways(words, date_words(day_first), date_words(month_first))
    check_day(year, month, day, words)
    return f"{year}-{month:02}-{day:02}"


def _calendar_date(words: str) -> str:
    if not (found := next(filter(None, (each.fullmatch(words) for each in _CALENDAR_DATES)), None)):
        return ""
    year, name, day = (found.groupdict().get(part) or "" for part in ("year", "month", "day"))
    year = year.zfill(4)
    if not name:
        return year
    if name in _SEASONS and not day:
        return f"{year}-{_SEASONS[name]}"
    month = int(name) if name.isdigit() else _MONTHS.get(name, 0)
    if not 1 <= month <= 12:
        return ""
    if not day:
        return f"{year}-{month:02}"
    check_day(year, month, int(day), f"{int(day)} {calendar.month_name[month]} {year}")
    return f"{year}-{month:02}-{int(day):02}"
