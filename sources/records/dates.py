"""Dates in the Extended Date/Time Format, which can say "about", "perhaps" and "up to"."""

import calendar
import datetime
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from django.contrib.humanize.templatetags.humanize import ordinal
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

HELP = "Write 1906, 1906-06, 1885? (perhaps), 1900~ (about), 196X, 1960/1979 or ../1885 (up to)."
DAY_LENGTH = 10
_OPEN = ("", "..")
_LAST_YEAR = 9999


Day = tuple[int, int, int]


@lru_cache(maxsize=4096)
def years(text: str) -> tuple[int | None, int | None]:
    """The first and last year that a date allows; `None` where it sets no bound."""
    if not text:
        return None, None
    # Each end is read alone. Given a span, the library invents a bound for an unknown end,
    # accepts a backward one, and fails on some that are valid.
    start, slash, end = text.partition("/")
    if "/" in end or (start in _OPEN and end in _OPEN):
        raise _not_a_date(text)
    first, last = _days(start, text)[0], _days(end if slash else start, text)[1]
    if first and last and first > last:
        raise ValidationError(f"“{text}” ends before it begins.")
    if any(day and abs(day[0]) > _LAST_YEAR for day in (first, last)):
        raise ValidationError(f"“{text}” lies beyond the year {_LAST_YEAR}.")
    return first[0] if first else None, last[0] if last else None


def _days(date: str, whole: str) -> list[Day | None]:
    if date in _OPEN:
        return [None, None]
    if re.fullmatch(r"\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|1\d|2[0-8]))?)?", date, re.ASCII):
        # The library takes 10 ms a date, which would be much of the time of a large import.
        year, *rest = map(int, date.split("-"))
        first, last = [*rest, 1, 1], [*rest, 31] if rest else [12, 31]
        return [(year, first[0], first[1]), (year, last[0], last[1])]
    # The import takes most of a second, and only a change needs it.
    from edtf import parse_edtf
    from edtf.parser.edtf_exceptions import EDTFParseException

    try:
        parsed = parse_edtf(date)
        bounds = (parsed.lower_strict(), parsed.upper_strict())
    except (EDTFParseException, ValueError, TypeError, AttributeError, OverflowError):
        raise _not_a_date(whole) from None
    return [None if isinstance(bound, float) else bound[:3] for bound in bounds]


def _not_a_date(text: str) -> ValidationError:
    return ValidationError(f"“{text}” is not a date. {HELP}")


def valid_date(text: str) -> None:
    years(text)


def date_field(meaning: str, **options: Any) -> "models.CharField[str, str]":
    return models.CharField(
        max_length=60, blank=True, validators=[valid_date], help_text=f"{meaning} {HELP}", **options
    )


def today() -> str:
    """In UTC, which is the archive's time zone."""
    return timezone.now().date().isoformat()


def valid_day(text: str) -> None:
    with suppress(ValueError):
        if datetime.date.fromisoformat(text).isoformat() == text:
            return
    raise ValidationError(f"“{text}” is not a day. Write it as 2031-06-30.")


def day_field(meaning: str, blank: bool = True) -> "models.CharField[str, str]":
    """One exact day. It is text, as every date in a document is, and sorts as days do."""
    return models.CharField(
        max_length=DAY_LENGTH,
        blank=blank,
        validators=[valid_day],
        help_text=f"{meaning} Write 2031-06-30.",
    )


def year_field() -> "models.IntegerField[int | None, int | None]":
    return models.IntegerField(null=True, editable=False)


def is_doubtful(text: str) -> bool:
    """Whether it is marked as uncertain or approximate, has unknown digits, or has an open end."""
    return any(sign in text for sign in "?~%X[") or any(end in _OPEN for end in text.split("/"))


def date_words(text: str) -> str:
    first, slash, last = text.partition("/")
    if not slash:
        return _one_date(first)
    if first in _OPEN:
        return f"up to {'the ' if last.endswith('X') else ''}{_one_date(last)}"
    if last in _OPEN:
        return f"{_one_date(first)} or later"
    return f"{_one_date(first)}–{_one_date(last)}"


def _one_date(text: str) -> str:
    found = re.fullmatch(r"(\d\d[\dX]{2})(?:-(0[1-9]|1[0-2])(?:-(\d\d))?)?([?~%]?)", text)
    if not found:
        return text
    year, month, day, doubt = found.groups()
    year = _year_in_words(year)
    parts = [day and str(int(day)), month and calendar.month_name[int(month)], year]
    about = "c. " if doubt in ("~", "%") else ""
    return about + " ".join(filter(None, parts)) + ("?" if doubt in ("?", "%") else "")


def _year_in_words(year: str) -> str:
    if year.endswith("XX"):
        return f"{ordinal(int(year[:2]) + 1)} century"
    if year.endswith("X"):
        return f"{int(year[:3])}0s"
    return year.lstrip("0") or "0"
