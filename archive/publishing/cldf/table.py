"""A table of the dataset, and how its rows are read: a batch at a time, in order of ID."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from archive.publishing.cldf.catalogue import Catalogue, Row, in_batches
from sources.records.documents import parts_of
from sources.records.queries.scope import Scoped
from sources.records.record import Part, Record

SEPARATOR = ";"


@dataclass
class Batch:
    """Some rows of one model. Each relation is loaded once, when a column first needs it."""

    catalogue: Catalogue
    model: type[Scoped]
    rows: list[Row]
    _parts: dict[str, dict[int, list[Row]]] = field(default_factory=dict)
    _related_ids: dict[str, dict[int, list[str]]] = field(default_factory=dict)

    @cached_property
    def pks(self) -> list[int]:
        return [row["id"] for row in self.rows]

    def parts(self, name: str, row: Row) -> list[Row]:
        if name not in self._parts:
            self._parts[name] = self.catalogue.parts(parts_of(self.model)[name], self.pks)
        return list(self._parts[name].get(row["id"], ()))

    def related_ids(self, name: str, row: Row) -> list[str]:
        """The IDs of the public records in one of a row's many-to-many fields."""
        if name not in self._related_ids:
            related_model = self.model._meta.get_field(name).related_model
            assert isinstance(related_model, type)
            assert issubclass(related_model, Scoped)
            ids = self.catalogue.ids(related_model)
            found = self._related_ids[name] = defaultdict(list)
            pairs = self.model.objects.filter(pk__in=self.pks).order_by().values_list("pk", name)
            for pk, other in pairs:
                found[pk] += [ids[other]] if other in ids else []
        return sorted(self._related_ids[name][row["id"]])

    def cited(self, row: Row, stance: str) -> list[int]:
        return [c["passage_id"] for c in self.parts("citations", row) if c["stance"] == stance]


Read = Callable[[Batch, Row], object]


@dataclass(frozen=True)
class Column:
    name: str
    about: str
    read: Read
    datatype: str | Mapping[str, object] = "string"
    #: Its property in the CLDF ontology.
    term: str = ""
    #: The model whose IDs it holds.
    refers: type[Scoped] | None = None
    is_list: bool = False
    required: bool = False


def cell(value: object) -> str:
    """Format a value for CSV. Text is not escaped, even if a spreadsheet would take it for a
    formula.
    """
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return SEPARATOR.join(value)
    if isinstance(value, float):
        return format(Decimal(repr(value + 0.0)), "f")
    return "" if value is None else as_json(value)


def as_json(value: object) -> str:
    """JSON with sorted keys, since PostgreSQL keeps them in an order of its own."""
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def records(catalogue: Catalogue, model: type[Scoped]) -> Iterator[Batch]:
    ids = catalogue.ids(model)
    for pks in in_batches(list(ids)):
        queryset = model.objects.filter(pk__in=pks).order_by().values()
        rows: dict[object, Row] = {row["id"]: row for row in map(dict, queryset)}
        yield Batch(catalogue, model, [rows[pk] | {"ID": ids[pk]} for pk in pks])


def parts(
    catalogue: Catalogue, owner: type[Scoped], name: str, prefix: str = ""
) -> Iterator[Batch]:
    """Batches of a model's parts. They have no keys, so the public ones are numbered in turn."""
    part, ids = parts_of(owner)[name], catalogue.ids(owner)
    for pks in in_batches(list(ids)):
        found = catalogue.parts(part, pks)
        rows = [
            row | {"ID": f"{prefix}{ids[pk]}_{number}"}
            for pk in pks
            for number, row in enumerate(found.get(pk, ()), 1)
        ]
        yield from (Batch(catalogue, part, list(some)) for some in in_batches(rows))


@dataclass(frozen=True)
class Table:
    """A CSV file of the dataset. Its rows are the records of `model`, unless it has `batches`."""

    name: str
    about: str
    model: type[Record | Part]
    columns: tuple[Column, ...]
    batches: Callable[[Catalogue], Iterable[Batch]] | None = None
    #: The CLDF component that it is, if any.
    component: str = ""

    @property
    def file(self) -> str:
        return f"{self.name}.csv"

    def rows(self, catalogue: Catalogue) -> Iterator[list[str]]:
        for batch in self.batches(catalogue) if self.batches else records(catalogue, self.model):
            for row in batch.rows:
                yield [cell(column.read(batch, row)) for column in self.columns]
