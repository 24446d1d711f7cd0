"""What an import would do, worked out without writing anything."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from django.core.exceptions import ValidationError

from sources.bibliography.readers.problems import Problem
from sources.desk.imports.uploads import Choices, Upload
from sources.records.changes.apply import Change
from sources.records.documents import Document, assign, fields_of, messages_of
from sources.records.record import Record, Status
from sources.records.roles import CURATOR, Author
from sources.records.untrusted.text_files import UnreadableError

#: How history and the desk name a record: the label of its kind, and its key.
RecordRef = tuple[str, str]
_MAX_LINES_LISTED = 8


class Outcome(StrEnum):
    NEW = "new"
    ADDITION = "addition"
    DUPLICATE = "duplicate"
    REFUSED = "refused"


@dataclass
class Row:
    """One record of the file: `record` as it was read, and `title` and `detail` for a list."""

    line: int
    record: dict[str, Any]
    title: str
    detail: str = ""
    outcome: Outcome = Outcome.NEW
    remark: str = ""
    #: The record of the archive that it repeats or adds to.
    match: RecordRef | None = None


@dataclass(frozen=True)
class Finding:
    """A problem, with every line that has it."""

    level: str
    message: str
    lines: list[int]

    @property
    def place(self) -> str:
        if self.lines == [0]:
            return ""
        listed = ", ".join(map(str, self.lines[:_MAX_LINES_LISTED]))
        more = len(self.lines) - _MAX_LINES_LISTED
        noun = "Lines" if len(self.lines) > 1 else "Line"
        return f"{noun} {listed}" + (f" and {more:,} more" if more > 0 else "")


@dataclass
class Plan:
    """`top_level` are the new records that stand for the rest, and bring them when published."""

    reason: str
    status: str
    format: str = ""
    rows: list[Row] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    top_level: list[RecordRef] = field(default_factory=list)

    def add(
        self, model: type[Record], key: str, values: Document, brings_drafts: bool = False
    ) -> None:
        values = {**values, "status": self.status}
        self.changes.append(Change(model, key, 0, values, self.reason, "", brings_drafts))

    @property
    def errors(self) -> int:
        return sum(problem.is_error for problem in self.problems)

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(row.outcome for row in self.rows)
        return {outcome.value: counted[outcome] for outcome in Outcome}

    def findings(self) -> list[Finding]:
        """Errors first, and then by line."""
        lines: dict[tuple[str, str], dict[int, None]] = {}
        for problem in sorted(self.problems, key=lambda each: (not each.is_error, each.line)):
            lines.setdefault((problem.level, problem.message), {})[problem.line] = None
        return [Finding(*about, list(found)) for about, found in lines.items()]


#: Fills in a plan. It raises `UnreadableError` if the file as a whole will not do.
Planner = Callable[[Plan, Upload, Choices], None]


def make_plan(planner: Planner, upload: Upload, choices: Choices, author: Author) -> Plan:
    drafts = choices.drafts or author.role == CURATOR
    plan = Plan(
        f"Imported from {upload.name}.", (Status.DRAFT if drafts else Status.PUBLISHED).value
    )
    try:
        planner(plan, upload, choices)
        if not plan.rows and not plan.errors:
            raise UnreadableError(f"{upload.name} holds no records.")
    except UnreadableError as error:
        plan.problems.append(Problem.error(0, str(error)))
    return plan


def field_errors(model: type[Record], values: Document) -> list[str]:
    """What `apply_change` would say of these columns, found without the database."""
    fields = fields_of(model)
    columns = {n: value for n, value in values.items() if n in fields and not fields[n].is_relation}
    record = model(key="unsaved")
    try:
        assign(record, columns)
        record.clean_fields(exclude=[name for name in _names(model) if name not in columns])
    except ValidationError as error:
        return messages_of(error)
    return []


def _names(model: type[Record]) -> list[str]:
    return [each.name for each in model._meta.fields]
