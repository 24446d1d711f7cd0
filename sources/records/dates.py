"""Dates in the Extended Date/Time Format, which can say "about", "perhaps" and "up to"."""

import calendar
import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import Any

from django.contrib.humanize.templatetags.humanize import ordinal
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

HELP = "Write 1906, 1906-06, 1885? (perhaps), 1900~ (about), 196X, 1960/1979 or ../1885 (up to)."
DAY_LENGTH = 10
MAX_DATE_LENGTH = 60
#: EDTF writes these numbers in the place of a month.
SEASONS = {21: "spring", 22: "summer", 23: "autumn", 24: "winter"}
_OPEN = ("", "..")
_LAST_YEAR = 9999
#: edtf works `Y1E999999999` out in full. Any exponent over 3 gives a year beyond the last.
_LARGE_EXPONENT = re.compile(r"E\s*(?:[4-9]|[1-9][0-9])")
_QUALIFIERS = re.compile(r"[?~%\s]|S[0-9]+")
_YEAR_MONTH_DAY = re.compile(r"([0-9X]{4})-([0-9]{2})-([0-9]{2})")


Day = tuple[int, int, int]


@lru_cache(maxsize=4096)
def years(text: str) -> tuple[int | None, int | None]:
    """The first and last year that a date allows; `None` where it sets no bound.

    It also reads stored dates, so it accepts a day that `valid_date` refuses, such as 1900-02-29.
    """
    if not text:
        return None, None
    if len(text) > MAX_DATE_LENGTH:
        raise ValidationError(f"A date has at most {MAX_DATE_LENGTH} characters. {HELP}")
    if _LARGE_EXPONENT.search(text):
        raise _too_late(text)
    # Each end is read alone. Given a span, the library invents a bound for an unknown end,
    # accepts a backward one, and fails on some that are valid.
    start, slash, end = text.partition("/")
    if "/" in end or (start in _OPEN and end in _OPEN):
        raise _not_a_date(text)
    first, last = _days(start, text)[0], _days(end if slash else start, text)[1]
    if first and last and first > last:
        raise ValidationError(f"“{text}” ends before it begins.")
    if any(day and abs(day[0]) > _LAST_YEAR for day in (first, last)):
        raise _too_late(text)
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


def _too_late(text: str) -> ValidationError:
    return ValidationError(f"“{text}” lies beyond the year {_LAST_YEAR}.")


def valid_date(text: str) -> None:
    years(text)
    for year, month, day in _YEAR_MONTH_DAY.findall(_QUALIFIERS.sub("", text)):
        if not _day_exists(year, int(month), int(day)):
            raise ValidationError(
                f"“{text}” is not a date: {calendar.month_name[int(month)]} {year} has no day "
                f"{int(day)}.",
                code="no_such_day",
            )


def _day_exists(year: str, month: int, day: int) -> bool:
    """Whether the day exists in any year that a pattern such as 190X allows."""
    candidates = product(*("0123456789" if digit == "X" else digit for digit in year))
    has_leap_year = any(calendar.isleap(int("".join(digits))) for digits in candidates)
    return day <= calendar.monthrange(2000 if has_leap_year else 2001, month)[1]


class EDTFField(models.CharField):
    """An EDTF date. An invalid day that is already stored does not block other changes."""

    def clean(self, value: str, model_instance: models.Model | None) -> str:
        try:
            return str(super().clean(value, model_instance))
        except ValidationError as error:
            if model_instance and {each.code for each in error.error_list} == {"no_such_day"}:
                rows: models.QuerySet[models.Model] = models.QuerySet(type(model_instance))
                if rows.filter(pk=model_instance.pk, **{self.name: value}).exists():
                    return value
            raise

    def deconstruct(self) -> tuple[str, str, Sequence[object], dict[str, object]]:
        """Migrations see it as a plain `CharField`."""
        name, _, arguments, options = super().deconstruct()
        return name, "django.db.models.CharField", arguments, options


def date_field(meaning: str, **options: Any) -> "models.CharField[str, str]":
    return EDTFField(
        max_length=MAX_DATE_LENGTH,
        blank=True,
        validators=[valid_date],
        help_text=f"{meaning} {HELP}",
        **options,
    )


def today() -> str:
    """Today's ISO date in UTC, which is the archive's time zone."""
    return timezone.now().date().isoformat()


def valid_day(text: str) -> None:
    with suppress(ValueError):
        if datetime.date.fromisoformat(text).isoformat() == text:
            return
    raise ValidationError(f"“{text}” is not a day. Write it as 2031-06-30.")


def day_field(meaning: str, blank: bool = True) -> "models.CharField[str, str]":
    """A field for one exact day. It is ISO text, as dates in documents are, and sorts by date."""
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
    found = re.fullmatch(r"(\d\d[\dX]{2})(?:-(0[1-9]|1[0-2]|2[1-4])(?:-(\d\d))?)?([?~%]?)", text)
    if not found:
        return text
    year, month, day, doubt = found.groups()
    year = _year_in_words(year)
    month = month and (SEASONS.get(int(month)) or calendar.month_name[int(month)])
    parts = [day and str(int(day)), month, year]
    about = "c. " if doubt in ("~", "%") else ""
    return about + " ".join(filter(None, parts)) + ("?" if doubt in ("?", "%") else "")


def _year_in_words(year: str) -> str:
    if year.endswith("XX"):
        return f"{ordinal(int(year[:2]) + 1)} century"
    if year.endswith("X"):
        return f"{int(year[:3])}0s"
    return year.lstrip("0") or "0"
