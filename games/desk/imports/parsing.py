"""Parsing a word list into rows. This runs in a child process, and so imports no model."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sources.bibliography.private_data import text_without_paths
from sources.bibliography.readers.limits import check_count, check_length
from sources.bibliography.readers.problems import Problem, quoted
from sources.bibliography.readers.tables import Line, Table, read_delimited
from sources.bibliography.readers.workbooks import is_workbook, read_workbook
from sources.desk.imports.uploads import ImportOptions, Upload
from sources.records.untrusted.text_files import UnreadableError

REQUIRED = ("headword", "language", "meaning", "source", "locator")
OPTIONAL = ("quotation", "literal meaning", "region", "spellings", "games", "suit", "rank")
_OTHER_HEADINGS = {
    "headword": ("term", "word", "name"),
    "language": ("lang",),
    "meaning": ("definition", "gloss"),
    "locator": ("page", "pages"),
    "region": ("regions",),
    "spellings": ("spelling",),
    "games": ("game",),
}
_COLUMNS = {name.replace(" ", ""): name for name in (*REQUIRED, *OPTIONAL)}
_HEADINGS = _COLUMNS | {other: name for name, others in _OTHER_HEADINGS.items() for other in others}


@dataclass(frozen=True)
class Word:
    """One row. `cells` has every required column, and the optional ones that the file has."""

    line: int
    cells: dict[str, str]
    errors: list[str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def split(self, column: str) -> list[str]:
        return list(filter(None, (each.strip() for each in self[column].split(";"))))


def read_words(upload: Upload, choices: ImportOptions) -> tuple[str, list[Word], list[Problem]]:
    """Return the file's format, its rows and its problems."""
    problems: list[Problem] = []
    if is_workbook(upload.data):
        table = read_workbook(upload.data, upload.name, choices.sheet, _header_score, problems)
    else:
        text = upload.text(choices.encoding, problems)
        table = read_delimited(text, upload.name, _header_score, problems)
    words = list(_words(table, _column_indexes(table.header), problems))
    for line in table.above:
        problems.append(Problem.notice(line.number, "What stands above the header is left out."))
    return table.format, words, problems


def _normalize_heading(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def _header_score(cells: list[str]) -> int:
    return len({_HEADINGS.get(_normalize_heading(cell)) for cell in cells} - {None})


def _column_indexes(header: Line) -> dict[str, int]:
    """Map each column to its index. A column's own name wins over another heading for it."""
    plain = [_normalize_heading(cell) for cell in header.cells]
    indexes: dict[str, int] = {}
    for name in (*REQUIRED, *OPTIONAL):
        found = [index for index, cell in enumerate(plain) if _COLUMNS.get(cell) == name]
        found = found or [index for index, cell in enumerate(plain) if _HEADINGS.get(cell) == name]
        if len(found) > 1:
            headings = " and ".join(quoted(header.cells[index]) for index in found[:2])
            raise UnreadableError(
                f"Line {header.number} has two columns for the {name}, {headings}. Rename one."
            )
        indexes |= {name: found[0]} if found else {}
    not_needed = {"meaning"} if indexes.keys() & {"suit", "rank"} else set()
    if missing := [name for name in REQUIRED if name not in indexes.keys() | not_needed]:
        has = ", ".join(quoted(cell) for cell in header.cells[:15] if cell)
        raise UnreadableError(
            f"There is no column headed {' or '.join(map(quoted, missing))}. "
            f"The likeliest header is line {header.number}, which has {has}."
        )
    return indexes


def _words(table: Table, indexes: dict[str, int], problems: list[Problem]) -> Iterator[Word]:
    headings, read = table.header.cells, set(indexes.values())
    header = [_normalize_heading(cell) for cell in headings]
    unread: set[int] = set()
    length = 0
    for count, line in enumerate(table.lines, 1):
        check_count(count)
        check_length(length := length + sum(map(len, line.cells)))
        if [_normalize_heading(cell) for cell in line.cells] == header:
            problems.append(Problem.notice(line.number, "A repeat of the header is left out."))
            continue
        by_index = dict(enumerate(line.cells))
        raw = {name: by_index.get(index, "") for name, index in indexes.items()}
        cells = {name: text_without_paths(text) for name, text in raw.items()}
        for name in (name for name in cells if cells[name] != raw[name]):
            message = f"The {name} names a file on someone’s computer, which is left out."
            problems.append(Problem.notice(line.number, message))
        errors = [
            f"Under {n}, {line.faults[at]}." for n, at in indexes.items() if at in line.faults
        ]
        for index in (index for index, cell in by_index.items() if cell and index not in read):
            heading = headings[index] if index < len(headings) else ""
            if not heading and index > max(read) and table.format != "XLSX":
                errors.append(
                    f"{quoted(by_index[index])} is under no heading. Give its column one, or put "
                    "quotation marks round a cell that holds the separator."
                )
            elif index not in unread:
                unread.add(index)
                about = f"The column {quoted(heading)}" if heading else f"Column {index + 1}"
                problems.append(Problem.notice(table.header.number, f"{about} is not imported."))
        yield Word(line.number, dict.fromkeys(REQUIRED, "") | cells, errors)
