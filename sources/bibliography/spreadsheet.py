"""Writing CSV that a spreadsheet opens as text."""

import csv
import io
from collections.abc import Iterable, Iterator

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r", "\n")


def write_csv(rows: Iterable[Iterable[str | float]]) -> str:
    return "".join(csv_lines(rows))


def csv_lines(rows: Iterable[Iterable[str | float]]) -> Iterator[str]:
    """CSV lines, after the byte-order mark that tells Excel that they are UTF-8."""
    yield "\ufeff"
    for row in rows:
        csv.writer(line := io.StringIO()).writerow(map(_escape_formula, row))
        yield line.getvalue()


def _escape_formula(cell: str | float) -> str | float:
    if not isinstance(cell, str):
        return cell
    is_formula = cell.startswith(_FORMULA_SIGNS) or cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if is_formula else cell
