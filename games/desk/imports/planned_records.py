"""The records that an import is building up, whether they exist already or the file adds them."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sources.desk.imports.plans import Plan
from sources.records.changes.apply import Change
from sources.records.documents import Document, document_of
from sources.records.history import Decision, Proposal
from sources.records.record import Record, Status, new_key

KeyT = TypeVar("KeyT", bound=Hashable)


@dataclass(eq=False)
class PlannedRecord:
    """`line` is the line that adds it, or 0 if it exists. `proposed` holds its open proposals."""

    model: type[Record]
    values: Document
    line: int = 0
    key: str = field(default_factory=new_key)
    version: int = 0
    proposed: list[Document] = field(default_factory=list)
    changed: set[str] = field(default_factory=set)
    #: For each list field, the identities of its items.
    _identities: dict[str, set[Any]] = field(default_factory=dict)

    def identities(self, name: str, identity: Callable[[Any], KeyT]) -> set[KeyT]:
        if name not in self._identities:
            lists = [each.get(name) for each in (self.values, *self.proposed)]
            self._identities[name] = {identity(item) for items in lists for item in items or ()}
        return self._identities[name]

    def append(self, name: str, item: object, identity: Callable[[Any], Hashable] = str) -> bool:
        """Add the item to a list field unless it is there, and return whether it was added."""
        if identity(item) in self.identities(name, identity):
            return False
        self._identities[name].add(identity(item))
        self.values.setdefault(name, []).append(item)
        self.changed.add(name)
        return True

    def fill(self, name: str, value: str) -> bool:
        """Set a field if it is empty, and return whether it was set."""
        if not value or self.get_value(name):
            return False
        self.assign(name, value)
        return True

    def assign(self, name: str, value: object) -> None:
        self.values[name] = value
        self.changed.add(name)

    def get_value(self, name: str) -> str:
        return next(filter(None, (each.get(name) for each in (self.values, *self.proposed))), "")

    def add_to(self, plan: Plan) -> None:
        if self.line:
            plan.add(self.model, self.key, self.values)
            plan.lines[self.key] = self.line
        elif self.changed:
            values = {name: self.values[name] for name in sorted(self.changed)}
            plan.changes.append(Change(self.model, self.key, self.version, values, plan.reason))

    @property
    def is_withdrawn(self) -> bool:
        return self.values.get("status") == Status.WITHDRAWN


class PlannedRecords:
    """A cache of planned records. A stored record's document is read only when a row needs it."""

    def __init__(self) -> None:
        self._records: dict[tuple[type[Record], str], PlannedRecord] = {}
        self._proposed: dict[tuple[str, str], list[Document]] = defaultdict(list)
        for proposal in Proposal.objects.filter(decision=Decision.OPEN):
            self._proposed[proposal.kind, proposal.key].append(proposal.values or {})

    def of(self, record: Record | PlannedRecord) -> PlannedRecord:
        if isinstance(record, PlannedRecord):
            return record
        model, key = type(record), record.key
        if (model, key) not in self._records:
            proposed = self._proposed[model.label(), key]
            self._records[model, key] = PlannedRecord(
                model, document_of(record), 0, key, record.version, proposed
            )
        return self._records[model, key]

    def create(self, model: type[Record], line: int, **values: object) -> PlannedRecord:
        planned = PlannedRecord(model, values, line)
        self._records[model, planned.key] = planned
        return planned

    def add_to(self, plan: Plan) -> None:
        """Add the changes in the order of first use, which puts a term before its senses."""
        for planned in self._records.values():
            planned.add_to(plan)
