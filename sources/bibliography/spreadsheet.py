"""Writing CSV that a spreadsheet opens as text."""

import csv
import io
from collections.abc import Iterable, Iterator

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r", "\n")


def write_csv(rows: Iterable[Iterable[str | float]]) -> str:
    return "".join(csv_lines(rows))


def csv_lines(rows: Iterable[Iterable[str | float]]) -> Iterator[str]:
    """The byte-order mark tells Excel that it is UTF-8."""
    yield "\ufeff"
    for row in rows:
        csv.writer(line := io.StringIO()).writerow(map(_as_text, row))
        yield line.getvalue()


def _as_text(cell: str | float) -> str | float:
    if not isinstance(cell, str):
        return cell
    is_formula = cell.startswith(_FORMULA_SIGNS) or cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if is_formula else cell
