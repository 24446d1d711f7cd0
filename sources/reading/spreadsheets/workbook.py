"""Writing sheets as XLSX.

Excel guesses what a CSV's cells mean, and makes a date of `1-2`. Here each cell has a type, so
text stays as it is, and is never a formula.
"""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from xlsxwriter import Workbook

from sources.reading.query_parameters import get_query_choice
from sources.records.dates import today

FORMAT = "xlsx"
MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MAX_ROWS = 10_000
#: Excel's limits. A cell holds 32,767 units of UTF-16, and a character may take two.
MAX_TITLE_LENGTH, MAX_CELL_LENGTH, MAX_DIGITS = 31, 16_383, 15
MIN_WIDTH, MAX_WIDTH = 10, 60


@dataclass(frozen=True)
class Address:
    """A path on this site, which is written in full."""

    path: str


Cell = str | float | Address | None


@dataclass(frozen=True)
class Sheet:
    title: str
    headings: Sequence[str]
    rows: Iterable[Sequence[Cell]]


def wants_workbook(request: HttpRequest) -> bool:
    return bool(get_query_choice(request, "format", (FORMAT,)))


def check_size(rows: int) -> None:
    if rows > MAX_ROWS:
        raise BadRequest(
            f"A sheet holds {MAX_ROWS:,} rows, and this has more. "
            "Narrow the list, or download the dataset."
        )


def workbook_response(request: HttpRequest, sheets: Iterable[Sheet]) -> HttpResponse:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for sheet in (*sheets, _about(request)):
            _add_sheet(book, sheet, request.build_absolute_uri("/").removesuffix("/"))
    filename = f"{request.path.strip('/').replace('/', '-')}.{FORMAT}"
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(file.getvalue(), MEDIA_TYPE, headers=headers)


def _about(request: HttpRequest) -> Sheet:
    query = request.GET.copy()
    query.pop("format")
    rows: list[list[Cell]] = [
        ["Page", Address(f"{request.path}?{query.urlencode()}".removesuffix("?"))],
        ["Downloaded", today()],
        ["Empty cells", "Not known, or not recorded."],
        ["Model-labelled", "Written by a language model, and not checked by a person."],
        ["Licence, and how to cite", Address(reverse("data"))],
    ]
    return Sheet("About", ("Item", "Note"), rows)


def _add_sheet(book: Workbook, sheet: Sheet, site: str) -> None:
    page = book.add_worksheet(sheet.title[:MAX_TITLE_LENGTH])
    text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
    whole = book.add_format({"num_format": "0", "valign": "top"})
    fraction = book.add_format({"valign": "top"})
    heading = book.add_format({"bold": True, "bottom": 1, "text_wrap": True, "valign": "top"})
    widths = [MIN_WIDTH] * len(sheet.headings)
    lines = [line for row in (sheet.headings, *sheet.rows) for line in _lines(row, site)]
    for down, line in enumerate(lines):
        for across, value in enumerate(line):
            if isinstance(value, str):
                page.write_string(down, across, value, text if down else heading)
            elif value is not None:
                page.write_number(down, across, value, fraction if value % 1 else whole)
            widths[across] = max(widths[across], len(str(value)) + 3)
    for across, width in enumerate(widths):
        page.set_column(across, across, min(width, MAX_WIDTH))
    page.freeze_panes(1, 0)
    page.autofilter(0, 0, len(lines) - 1, len(widths) - 1)


def _lines(row: Sequence[Cell], site: str) -> Iterator[tuple[str | float | None, ...]]:
    """A text that is too long for one cell runs on in the cells below."""
    return zip_longest(*(_pieces(cell, site) for cell in row))


def _pieces(cell: Cell, site: str) -> Sequence[str | float | None]:
    if isinstance(cell, Address):
        cell = site + cell.path
    if isinstance(cell, int) and abs(cell) >= 10**MAX_DIGITS:
        cell = str(cell)
    if not isinstance(cell, str):
        return [cell]
    starts = range(0, len(cell), MAX_CELL_LENGTH)
    return [cell[start : start + MAX_CELL_LENGTH] for start in starts] or [None]
