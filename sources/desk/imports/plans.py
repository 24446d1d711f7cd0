"""The plan of an import: the changes that it would make, worked out without writing anything."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from django.core.exceptions import ValidationError

from sources.bibliography.readers.problems import Problem
from sources.desk.imports.uploads import ImportOptions, Upload
from sources.records.changes.apply import Change
from sources.records.documents import Document, assign, error_messages, fields_of
from sources.records.record import Record, Status
from sources.records.roles import CURATOR, Author
from sources.records.untrusted.text_files import UnreadableError

#: A record's model label and its key.
RecordRef = tuple[str, str]
_MAX_LINES_LISTED = 8


class Outcome(StrEnum):
    NEW = "new"
    ADDITION = "addition"
    DUPLICATE = "duplicate"
    REFUSED = "refused"


@dataclass
class Row:
    """One entry of the file: `record` is as it was read; `title` and `detail` are for display."""

    line: int
    record: dict[str, Any]
    title: str
    detail: str = ""
    outcome: Outcome = Outcome.NEW
    remark: str = ""
    #: The existing record that it duplicates or adds to.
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
    """`top_level` lists the new records whose publication also publishes the other new drafts."""

    reason: str
    status: str
    format: str = ""
    rows: list[Row] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    top_level: list[RecordRef] = field(default_factory=list)
    #: The line that adds each new record, by its key, where one line does.
    lines: dict[str, int] = field(default_factory=dict)
    #: That of whoever imports it.
    role: str = ""

    def add(
        self, model: type[Record], key: str, values: Document, brings_drafts: bool = False
    ) -> None:
        values = {**values, "status": self.status}
        self.changes.append(Change(model, key, 0, values, self.reason, brings_drafts=brings_drafts))

    @property
    def errors(self) -> int:
        return sum(problem.is_error for problem in self.problems)

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(row.outcome for row in self.rows)
        return {outcome.value: counted[outcome] for outcome in Outcome}

    def findings(self) -> list[Finding]:
        """Group the problems by message, errors first and then in order of line."""
        lines: dict[tuple[str, str], dict[int, None]] = {}
        for problem in sorted(self.problems, key=lambda each: (not each.is_error, each.line)):
            lines.setdefault((problem.level, problem.message), {})[problem.line] = None
        return [Finding(*about, list(found)) for about, found in lines.items()]


#: Fills in a plan. It raises `UnreadableError` if the whole file is unusable.
Planner = Callable[[Plan, Upload, ImportOptions], None]


def make_plan(planner: Planner, upload: Upload, choices: ImportOptions, author: Author) -> Plan:
    drafts = choices.drafts or author.role == CURATOR
    status = Status.DRAFT if drafts else Status.PUBLISHED
    plan = Plan(f"Imported from {upload.name}.", status.value, role=author.role)
    try:
        planner(plan, upload, choices)
        if not plan.rows and not plan.errors:
            raise UnreadableError(f"{upload.name} holds no records.")
    except UnreadableError as error:
        plan.problems.append(Problem.error(0, str(error)))
    return plan


def field_errors(model: type[Record], values: Document) -> list[str]:
    """Validate these fields as `apply_change` would, but without the database."""
    fields = fields_of(model)
    columns = {n: value for n, value in values.items() if n in fields and not fields[n].is_relation}
    record = model(key="unsaved")
    try:
        assign(record, columns)
        record.clean_fields(exclude=[f.name for f in model._meta.fields if f.name not in columns])
    except ValidationError as error:
        return error_messages(error)
    return []
