"""Reading a table of text, whichever separator a spreadsheet saved it with."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from sources.bibliography.readers.limits import MAX_RECORDS
from sources.bibliography.readers.problems import Problem
from sources.records.untrusted.text_files import UnreadableError

#: Empty rows do not count.
MAX_ROWS_ABOVE_HEADER = 30
_SEPARATORS = {",": "CSV", ";": "CSV", "\t": "TSV", "|": "CSV"}
#: What `write_csv` and others put before a cell that would be taken for a formula.
_FORMULA_ESCAPE = re.compile(r"\A'(?=[=+@-])")


@dataclass(frozen=True)
class Line:
    """A row. `faults` says, by a cell's index, why its text cannot be trusted."""

    number: int
    cells: list[str]
    faults: dict[int, str] = field(default_factory=dict)
    #: The last line of a cell that may have swallowed rows.
    runs_to: int = 0


@dataclass
class Table:
    format: str
    header: Line
    lines: Iterator[Line]
    above: list[Line]


#: Counts the expected headings in a row.
HeaderScore = Callable[[list[str]], int]


def cell_text(text: str) -> str:
    return _FORMULA_ESCAPE.sub("", " ".join(re.sub("[\ufeff\u200b]", "", text).split()))


def table_in(lines: Iterable[Line], file_format: str, score: HeaderScore) -> Table | None:
    """Split lines at the header, which is the first of the opening rows with the best score."""
    filled = (line for line in lines if any(line.cells))
    opening = list(islice(filled, MAX_ROWS_ABOVE_HEADER + 1))
    if not opening:
        return None
    index = max(range(len(opening)), key=lambda each: score(opening[each].cells))
    rest = (line for lines in (opening[index + 1 :], filled) for line in lines)
    return Table(file_format, opening[index], rest, opening[:index])


def read_delimited(text: str, name: str, score: HeaderScore, problems: list[Problem]) -> Table:
    """Read CSV or TSV, with the separator that gives the best header."""

    def rank(separator: str) -> tuple[int, int]:
        table = table_in(_lines(text[:200_000], separator, [], strict=False), "", score)
        return (score(table.header.cells), len(table.header.cells)) if table else (0, 0)

    separator = max(_SEPARATORS, key=rank)
    failures: list[Problem] = []
    limit = MAX_RECORDS + MAX_ROWS_ABOVE_HEADER + 2
    lines = list(islice(_lines(text, separator, failures, strict=True), limit))
    if failures and separator == "\t":
        # Plain TSV has no quoting, so a cell may begin with a quotation mark.
        problems.append(Problem.notice(failures[0].line, "Quotation marks are read as text."))
        lines, failures = (
            list(islice(_lines(text, separator, [], quoting=csv.QUOTE_NONE), limit)),
            [],
        )
    problems += failures
    for line in (line for line in lines if line.runs_to):
        extent = f"One cell runs over lines {line.number} to {line.runs_to}."
        advice = "If they are meant as rows, close the quotation mark that opens it."
        problems.append(Problem.notice(line.number, f"{extent} {advice}"))
    if table := table_in(lines, _SEPARATORS[separator], score):
        return table
    raise UnreadableError(f"{name} has no row that can be read.")


def _lines(text: str, separator: str, failures: list[Problem], **dialect: int) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, **dialect)  # type: ignore[arg-type]
    number = 1
    while True:
        try:
            raw = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            cause = (
                "A cell is far too long, or opens a quotation mark and never closes it."
                if "limit" in str(error)
                else "A quotation mark is not closed, or has text after it. Within a quoted "
                'cell, write "" for each quotation mark.'
            )
            failures.append(Problem.error(number, cause))
        else:
            cells = [cell_text(cell) for cell in raw]
            has_rows = any("\n" in cell and separator in cell for cell in raw)
            runs_to = reader.line_num if has_rows else 0
            yield from [Line(number, cells, runs_to=runs_to)] if any(cells) else []
        number = reader.line_num + 1
