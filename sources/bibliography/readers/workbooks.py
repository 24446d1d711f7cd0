"""Reading a table from an XLSX workbook. A small one can exhaust memory: see `limits`."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time, timedelta

from sources.bibliography.readers.problems import Problem, quoted
from sources.bibliography.readers.tables import HeaderScore, Line, Table, cell_text, table_in
from sources.records.untrusted.text_files import UnreadableError

_ERROR_CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^<>]*\s)?t=["']e["']""")


def is_workbook(data: bytes) -> bool:
    """Whether it is a zip or Office file. `read_workbook` reports any that is not XLSX."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(
    data: bytes, name: str, sheet: str, score: HeaderScore, problems: list[Problem]
) -> Table:
    """Read the named sheet, or else the only one with a header."""
    try:
        has_errors = _has_error_cells(data)
        sheets = _sheets(data)
    except (MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        if str(error).startswith("Cell limit exceeded"):
            # The library has declined to allocate the cells between a sheet's corners.
            raise MemoryError from None
        # Damage shows as errors of many kinds, and a panic in the library is no `Exception`.
        raise UnreadableError(
            f"{name} is damaged, has a password, or is not XLSX. Save it as XLSX or CSV."
        ) from None
    if has_errors:
        problems.append(
            Problem.notice(0, "Cells that show an error, like #N/A, are read as empty.")
        )
    found = {title: table_in(lines, "XLSX", score) for title, lines in sheets.items()}
    tables = {title: table for title, table in found.items() if table}
    if sheet:
        matching = [title for title in tables if title.strip().casefold() == sheet.casefold()]
    else:
        headed = [title for title, table in tables.items() if score(table.header.cells) > 1]
        matching = headed or list(tables)[:1]
    if not tables:
        raise UnreadableError(f"{name} is empty.")
    if len(matching) != 1:
        cause = f"no sheet {quoted(sheet)}" if sheet else "more than one list"
        titles = ", ".join(map(quoted, matching or tables))
        raise UnreadableError(f"{name} has {cause}. Name the sheet to read: {titles}.")
    for title in tables:
        if title != matching[0]:
            problems.append(Problem.notice(0, f"The sheet {quoted(title)} is not read."))
    return tables[matching[0]]


def _has_error_cells(data: bytes) -> bool:
    """Whether any cell shows an error. Raises for ODS and XLS, which the library would read."""
    with zipfile.ZipFile(io.BytesIO(data)) as parts:
        parts.getinfo("xl/workbook.xml")
        return any(_ERROR_CELL.search(parts.read(part)) for part in parts.infolist())


def _sheets(data: bytes) -> dict[str, Iterator[Line]]:
    # Imported late, since few requests need it.
    from python_calamine import CalamineWorkbook

    sheets = {}
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        for title in book.sheet_names:
            sheet = book.get_sheet_by_name(title)
            rows = sheet.to_python(skip_empty_area=False)
            # A cell merged down several rows gives its value to each of them.
            for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
                for row in rows[top + 1 : bottom + 1]:
                    row[left : left + 1] = rows[top][left : left + 1]
            sheets[title] = _lines(rows)
    return sheets


def _lines(rows: Iterable[Sequence[object]]) -> Iterator[Line]:
    for number, row in enumerate(rows, 1):
        if row.count("") == len(row):
            continue
        faults = {
            index: "the spreadsheet has made a date or time. Format the cell as text and retype it"
            for index, value in enumerate(row)
            if isinstance(value, date | time | timedelta)
        }
        yield Line(number, list(map(_text, row)), faults)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    return cell_text(unicodedata.normalize("NFC", text))
