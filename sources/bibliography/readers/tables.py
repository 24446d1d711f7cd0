"""Reading a table of text, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from sources.bibliography.readers.limits import MOST_RECORDS
from sources.bibliography.readers.problems import Problem
from sources.records.untrusted.text_files import UnreadableError

#: How many rows that hold anything may stand above the header.
ABOVE_THE_HEADER = 30
_SEPARATORS = {",": "CSV", ";": "CSV", "\t": "TSV", "|": "CSV"}
#: What `write_csv` and others put before a cell that would be taken for a formula.
_GUARDED = re.compile(r"\A'(?=[=+@-])")


@dataclass(frozen=True)
class Line:
    """`faults` says, by the place of a cell, why its text cannot be trusted."""

    number: int
    cells: list[str]
    faults: dict[int, str] = field(default_factory=dict)


@dataclass
class Table:
    format: str
    header: Line
    lines: Iterator[Line]
    above: list[Line]


#: How many of the wanted headings a row has.
Likeness = Callable[[list[str]], int]


def cell_text(text: str) -> str:
    return _GUARDED.sub("", " ".join(re.sub("[\ufeff\u200b]", "", text).split()))


def table_in(lines: Iterable[Line], form: str, likeness: Likeness) -> Table | None:
    """The header is the first of the opening rows that is most like one."""
    filled = (line for line in lines if any(line.cells))
    opening = list(islice(filled, ABOVE_THE_HEADER + 1))
    if not opening:
        return None
    place = max(range(len(opening)), key=lambda each: likeness(opening[each].cells))
    rest = (line for lines in (opening[place + 1 :], filled) for line in lines)
    return Table(form, opening[place], rest, opening[:place])


def read_delimited(text: str, name: str, likeness: Likeness, problems: list[Problem]) -> Table:
    """The separator is the one that makes the best header."""

    def merit(separator: str) -> tuple[int, int]:
        table = table_in(_lines(text[:200_000], separator, [], strict=False), "", likeness)
        return (likeness(table.header.cells), len(table.header.cells)) if table else (0, 0)

    separator = max(_SEPARATORS, key=merit)
    failures: list[Problem] = []
    enough = MOST_RECORDS + ABOVE_THE_HEADER + 2
    lines = list(islice(_lines(text, separator, failures, strict=True), enough))
    if failures and separator == "\t":
        # Plain TSV has no quoting, so a cell may begin with a quotation mark.
        problems.append(Problem.notice(failures[0].line, "Quotation marks are read as text."))
        lines, failures = (
            list(islice(_lines(text, separator, [], quoting=csv.QUOTE_NONE), enough)),
            [],
        )
    problems += failures
    if table := table_in(lines, _SEPARATORS[separator], likeness):
        return table
    raise UnreadableError(f"{name} has no row that can be read.")


def _lines(text: str, separator: str, failures: list[Problem], **dialect: int) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, **dialect)  # type: ignore[arg-type]
    number = 1
    while True:
        try:
            cells = [cell_text(cell) for cell in next(reader)]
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
            yield from [Line(number, cells)] if any(cells) else []
        number = reader.line_num + 1
