"""A record as an import builds it up: one that the archive has, or one that the file begins."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sources.desk.imports.plans import Plan
from sources.records.changes.apply import Change
from sources.records.documents import Document, document_of
from sources.records.history import Decision, Proposal
from sources.records.record import Record, Status, new_key


@dataclass(eq=False)
class PlannedRecord:
    """`line` is where the file begins it, or 0; `proposed` is what waits for an editor."""

    model: type[Record]
    values: Document
    line: int = 0
    key: str = field(default_factory=new_key)
    version: int = 0
    proposed: list[Document] = field(default_factory=list)
    changed: set[str] = field(default_factory=set)
    #: By list, what tells apart the items that it has.
    _has: dict[str, set[Any]] = field(default_factory=dict)

    def has(self, name: str, identity: Callable[[Any], Any]) -> set[Any]:
        if name not in self._has:
            lists = [each.get(name) for each in (self.values, *self.proposed)]
            self._has[name] = {identity(item) for items in lists for item in items or ()}
        return self._has[name]

    def append(self, name: str, item: Any, identity: Callable[[Any], Any] = str) -> bool:
        """Whether the list lacked it."""
        if identity(item) in self.has(name, identity):
            return False
        self._has[name].add(identity(item))
        self.values.setdefault(name, []).append(item)
        self.changed.add(name)
        return True

    def fill(self, name: str, value: str) -> bool:
        """Whether the field was empty, and now has it."""
        if not value or self.given(name):
            return False
        self.values[name] = value
        self.changed.add(name)
        return True

    def given(self, name: str) -> Any:
        return next(filter(None, (each.get(name) for each in (self.values, *self.proposed))), "")

    def add_to(self, plan: Plan) -> None:
        if self.line:
            plan.add(self.model, self.key, self.values)
        elif self.changed:
            values = {name: self.values[name] for name in sorted(self.changed)}
            plan.changes.append(Change(self.model, self.key, self.version, values, plan.reason))

    @property
    def is_withdrawn(self) -> bool:
        return self.values.get("status") == Status.WITHDRAWN


class PlannedRecords:
    """Each record's whole document is read only if a row turns out to be about it."""

    def __init__(self) -> None:
        self._held: dict[tuple[type[Record], str], PlannedRecord] = {}
        self._proposed: dict[tuple[str, str], list[Document]] = defaultdict(list)
        for proposal in Proposal.objects.filter(decision=Decision.OPEN):
            self._proposed[proposal.kind, proposal.key].append(proposal.values or {})

    def of(self, record: Record | PlannedRecord) -> PlannedRecord:
        if isinstance(record, PlannedRecord):
            return record
        model, key = type(record), record.key
        if (model, key) not in self._held:
            proposed = self._proposed[model.label(), key]
            self._held[model, key] = PlannedRecord(
                model, document_of(record), 0, key, record.version, proposed
            )
        return self._held[model, key]

    def begin(self, model: type[Record], line: int, **values: Any) -> PlannedRecord:
        planned = PlannedRecord(model, values, line)
        self._held[model, planned.key] = planned
        return planned

    def add_to(self, plan: Plan) -> None:
        """In the order in which they were met, which puts a term before its senses."""
        for planned in self._held.values():
            planned.add_to(plan)
