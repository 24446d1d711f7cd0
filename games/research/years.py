"""A span of years to filter by. As in the API, a date's open end counts as its known end."""

import re
from dataclasses import dataclass

from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest

from sources.reading.query_parameters import get_query_text
from sources.records.dates import valid_date, years
from sources.records.typed.dates import read_date

#: The first and last year that a date allows, with `None` where it sets no bound.
Years = tuple[int | None, int | None]


@dataclass(frozen=True)
class Span:
    first: int | None = None
    last: int | None = None

    def __bool__(self) -> bool:
        return (self.first, self.last) != (None, None)

    def __str__(self) -> str:
        if self.first is None:
            return f"up to {self.last}"
        return f"from {self.first}" if self.last is None else f"{self.first}–{self.last}"

    def holds(self, years: Years) -> bool:
        """Whether the date shares a year with it. With no bounds it holds the undated too."""
        if not (known := [year for year in years if year is not None]):
            return not self
        is_early = self.first is not None and known[-1] < self.first
        return not (is_early or (self.last is not None and known[0] > self.last))

    def may_hold(self, years: Years) -> bool:
        return years == (None, None) or self.holds(years)


def get_query_span(request: HttpRequest) -> Span:
    first, last = _get_years(request, "from")[0], _get_years(request, "to")[1]
    if first is not None and last is not None and first > last:
        raise BadRequest(f"The years from {first} to {last} end before they begin.")
    return Span(first, last)


def _get_years(request: HttpRequest, name: str) -> Years:
    text = get_query_text(request, name)
    try:
        valid_date(edtf := read_date(text.zfill(4) if re.fullmatch("[0-9]+", text) else text))
    except ValidationError as error:
        raise BadRequest(f"“{name}” must be a year or a date. {error.messages[0]}") from None
    return years(edtf)
