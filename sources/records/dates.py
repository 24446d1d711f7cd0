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

HELP = "Write it as 27 October 1877, 1885?, c. 1540, 1960s, 1238–1797 or before 1797."
#: For the stored form, as the API gives it. Forms put `HELP` in its place.
EDTF_HELP = (
    "Write 1906, 1906-06, 1885? (perhaps), 1900~ (about), 196X, 1960/1979 or ../1885 (up to)."
)
DAY_LENGTH = 10
MAX_DATE_LENGTH = 60
#: EDTF writes these numbers in the place of a month.
SEASONS = {21: "spring", 22: "summer", 23: "autumn", 24: "winter"}
#: The first and last years of each third of a decade and of a century, counted from its start.
THIRDS = {
    "early": {10: (0, 3), 100: (0, 33)},
    "mid": {10: (4, 6), 100: (34, 66)},
    "late": {10: (7, 9), 100: (67, 99)},
}
_NTH = ("", "first", "second", "third", "last")
_PARTS_OF_YEAR = {
    **dict(enumerate(calendar.month_name[1:], 1)),
    **SEASONS,
    **{number + 4: f"northern {name}" for number, name in SEASONS.items()},
    **{number + 8: f"southern {name}" for number, name in SEASONS.items()},
    **{32 + n: f"{_NTH[n]} quarter of" for n in (1, 2, 3, 4)},
    **{36 + n: f"{_NTH[n]} third of" for n in (1, 2, 3)},
    **{39 + n: f"{_NTH[n]} half of" for n in (1, 2)},
}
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
    check_length(text)
    if _LARGE_EXPONENT.search(text):
        raise _too_late(text)
    # Each end is read alone. Given a span, the library invents a bound for an unknown end,
    # accepts a backward one, and fails on some that are valid.
    start, slash, end = text.partition("/")
    if "/" in end or (start in _OPEN and end in _OPEN):
        raise not_a_date(text)
    first, last = _days(start, text)[0], _days(end if slash else start, text)[1]
    if first and last and first > last:
        raise ValidationError(f"“{text}” ends before it begins.")
    if any(day and abs(day[0]) > _LAST_YEAR for day in (first, last)):
        raise _too_late(text)
    return first[0] if first else None, last[0] if last else None


def check_length(text: str) -> None:
    if len(text) > MAX_DATE_LENGTH:
        raise ValidationError(f"A date has at most {MAX_DATE_LENGTH} characters. {HELP}")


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
        raise not_a_date(whole) from None
    return [None if isinstance(bound, float) else bound[:3] for bound in bounds]


def not_a_date(text: str) -> ValidationError:
    return ValidationError(f"“{text}” is not a date. {HELP}")


def _too_late(text: str) -> ValidationError:
    return ValidationError(f"“{text}” lies beyond the year {_LAST_YEAR}.")


def valid_date(text: str) -> None:
    years(text)
    for year, month, day in _YEAR_MONTH_DAY.findall(_QUALIFIERS.sub("", text)):
        check_day(year, int(month), int(day), text)


def check_day(year: str, month: int, day: int, text: str) -> None:
    if not _day_exists(year, month, day):
        raise ValidationError(
            f"“{text}” is not a date: {calendar.month_name[month]} {year} has no day {day}.",
            code="no_such_day",
        )


def _day_exists(year: str, month: int, day: int) -> bool:
    """Whether the day exists in any year that a pattern such as 190X allows."""
    candidates = product(*("0123456789" if digit == "X" else digit for digit in year))
    has_leap_year = any(calendar.isleap(int("".join(digits))) for digits in candidates)
    return 1 <= day <= calendar.monthrange(2000 if has_leap_year else 2001, month)[1]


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
        help_text=f"{meaning} {EDTF_HELP}",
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
    """A date as a reader would write it, such as “spring 1906” or “late 18th century”."""
    if text[:1] in ("[", "{"):
        dates = [date_words(each.strip().replace("..", "/")) for each in text[1:-1].split(",")]
        return (" or " if text[0] == "[" else " and ").join(dates)
    first, slash, last = text.partition("/")
    if not slash:
        return _one_date(first)
    if first in _OPEN:
        return f"up to {'the ' if re.fullmatch('[0-9]+X+[?]?', last) else ''}{_one_date(last)}"
    if last in _OPEN:
        return f"{_one_date(first)} or later"
    return _third(text) or f"{_one_date(first)}–{_one_date(last)}"


def _third(text: str) -> str:
    if not (found := re.fullmatch(r"(\d{4})~/(\d{4})~", text)):
        return ""
    first, last = int(found[1]), int(found[2])
    for name, bounds in THIRDS.items():
        for length, (start, end) in bounds.items():
            # “Early 1900s” would be taken for a part of the century.
            is_clear = length == 100 or first % 100 >= 10
            if is_clear and (first % length, last - first) == (start, end - start):
                whole = f"{found[1][:3]}X" if length == 10 else f"{found[1][:2]}XX"
                return f"{name} {_year_in_words(whole)}"
    return ""


def _one_date(text: str) -> str:
    plain = re.sub(r"[?~%\s]|T.*", "", text)
    found = re.fullmatch(r"(-?\d{4}|\d{3}X|\d\dXX)(?:-(\d\d|XX)(?:-(\d\d|XX))?)?", plain)
    if not found or (found[2] == "XX" and found[3] not in (None, "XX")):
        words = _years_in_words(plain)
    else:
        year, month, day = ("" if part == "XX" else part for part in found.groups(""))
        parts = [day.lstrip("0"), month and _PARTS_OF_YEAR.get(int(month)), _year_in_words(year)]
        words = " ".join(filter(None, parts))
    if not words:
        return text
    about, perhaps = set(text) & set("~%"), set(text) & set("?%")
    return f"{'c. ' if about else ''}{words}{'?' if perhaps else ''}"


def _years_in_words(text: str) -> str:
    """The years that one of EDTF's rarer forms allows."""
    try:
        bounds = [f"{year:04}" for year in years(text) if year is not None]
    except ValidationError:
        return ""
    return "–".join(map(_year_in_words, dict.fromkeys(bounds)))


def _year_in_words(year: str) -> str:
    if year.endswith("XX"):
        return f"{ordinal(int(year[:2]) + 1)} century"
    if year.endswith("X"):
        return f"{int(year[:3])}0s"
    return str(int(year)) if int(year) > 0 else f"{1 - int(year)} BC"
