"""Parsing a word list or rules into rows. This runs in a child process, so imports no model."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from sources.bibliography.private_data import text_without_paths
from sources.bibliography.readers.limits import check_count, check_length
from sources.bibliography.readers.problems import Problem, quoted
from sources.bibliography.readers.tables import Line, Table, read_delimited
from sources.bibliography.readers.workbooks import is_workbook, read_workbook
from sources.desk.imports.uploads import ImportOptions, Upload
from sources.records.untrusted.text_files import UnreadableError


@dataclass(frozen=True)
class Layout:
    """The columns of one kind of sheet."""

    required: tuple[str, ...]
    optional: tuple[str, ...]
    other_headings: Mapping[str, tuple[str, ...]]
    #: Required columns that can be done without, each with those that may stand in its place.
    unless: Mapping[str, tuple[str, ...]]
    #: The headings of a template's guidance, which is passed over without a word.
    guidance: tuple[str, ...] = ()

    @cached_property
    def columns(self) -> dict[str, str]:
        """Each column, by its own name as a normalized heading."""
        return {_normalize_heading(name): name for name in (*self.required, *self.optional)}

    @cached_property
    def headings(self) -> dict[str, str]:
        others = self.other_headings.items()
        return self.columns | {other: name for name, names in others for other in names}

    def score(self, cells: list[str]) -> int:
        return len({self.headings.get(_normalize_heading(cell)) for cell in cells} - {None})


WORD_LIST = Layout(
    required=("headword", "language", "meaning", "source", "locator"),
    optional=("quotation", "literal meaning", "region", "spellings", "games", "suit", "rank"),
    other_headings={
        "headword": ("term", "word", "name"),
        "language": ("lang",),
        "meaning": ("definition", "gloss"),
        "locator": ("page", "pages"),
        "region": ("regions",),
        "spellings": ("spelling",),
        "games": ("game",),
    },
    unless={"meaning": ("suit", "rank")},
)
RULES = Layout(
    required=("parameter", "value"),
    optional=(
        "statement",
        "basis",
        "rationale",
        "adopted",
        "source",
        "locator",
        "quotation",
        "variant",
    ),
    other_headings={
        "parameter": ("question",),
        "value": ("answer",),
        "locator": ("page", "pages"),
        "quotation": ("quote", "words"),
    },
    unless={"value": ("statement",)},
    guidance=("question", "choices", "at present"),
)


@dataclass(frozen=True)
class SheetRow:
    """One row. `cells` has every required column, and the optional ones that the file has."""

    line: int
    cells: dict[str, str]
    errors: list[str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def split(self, column: str) -> list[str]:
        return list(filter(None, (each.strip() for each in self[column].split(";"))))


def read_sheet(
    upload: Upload, choices: ImportOptions, layout: Layout
) -> tuple[str, list[SheetRow], list[Problem]]:
    """Return the file's format, its rows and its problems."""
    problems: list[Problem] = []
    if is_workbook(upload.data):
        table = read_workbook(upload.data, upload.name, choices.sheet, layout.score, problems)
    else:
        text = upload.text(choices.encoding, problems)
        table = read_delimited(text, upload.name, layout.score, problems)
    rows = list(_rows(table, layout, problems))
    for line in table.above:
        problems.append(Problem.notice(line.number, "What stands above the header is left out."))
    return table.format, rows, problems


def _normalize_heading(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def _column_indexes(header: Line, layout: Layout) -> dict[str, int]:
    """Map each column to its index. A column's own name wins over another heading for it."""
    plain = [_normalize_heading(cell) for cell in header.cells]
    indexes: dict[str, int] = {}
    for name in layout.columns.values():
        found = [index for index, cell in enumerate(plain) if layout.columns.get(cell) == name]
        found = found or [at for at, cell in enumerate(plain) if layout.headings.get(cell) == name]
        if len(found) > 1:
            headings = " and ".join(quoted(header.cells[index]) for index in found[:2])
            raise UnreadableError(
                f"Line {header.number} has two columns for the {name}, {headings}. Rename one."
            )
        indexes |= {name: found[0]} if found else {}
    not_needed = {name for name, others in layout.unless.items() if indexes.keys() & others}
    if missing := [name for name in layout.required if name not in indexes.keys() | not_needed]:
        has = ", ".join(quoted(cell) for cell in header.cells[:15] if cell)
        raise UnreadableError(
            f"There is no column headed {' or '.join(map(quoted, missing))}. "
            f"The likeliest header is line {header.number}, which has {has}."
        )
    return indexes


def _rows(table: Table, layout: Layout, problems: list[Problem]) -> Iterator[SheetRow]:
    indexes = _column_indexes(table.header, layout)
    headings, read = table.header.cells, set(indexes.values())
    header = [_normalize_heading(cell) for cell in headings]
    guidance = set(map(_normalize_heading, layout.guidance))
    unread = {index for index, heading in enumerate(header) if heading in guidance}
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
        if re.search(r"[\x00-\x1f\x7f-\x9f]", " ".join(cells.values())):
            errors.append("A cell holds a control character. Retype it, or name the encoding.")
        yield SheetRow(line.number, dict.fromkeys(layout.required, "") | cells, errors)
