"""A table of the dataset, and how its rows are read: a batch at a time, in order of ID."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any

from archive.publishing.cldf.catalogue import Catalogue, Row, in_batches
from sources.records.documents import parts_of

SEPARATOR = ";"


@dataclass
class Batch:
    """Some rows of one model. What belongs to them is loaded once, when a column asks for it."""

    catalogue: Catalogue
    model: Any
    rows: list[Row]
    _loaded: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def pks(self) -> list[int]:
        return [row["id"] for row in self.rows]

    def parts(self, name: str, row: Row) -> list[Row]:
        if name not in self._loaded:
            self._loaded[name] = self.catalogue.parts(parts_of(self.model)[name], self.pks)
        return list(self._loaded[name].get(row["id"], ()))

    def linked(self, name: str, row: Row) -> list[str]:
        """The IDs of the public records in one of its lists of links."""
        if name not in self._loaded:
            ids = self.catalogue.ids(self.model._meta.get_field(name).related_model)
            found: dict[int, list[str]] = defaultdict(list)
            self._loaded[name] = found
            pairs = self.model.objects.filter(pk__in=self.pks).order_by().values_list("pk", name)
            for pk, other in pairs:
                found[pk] += [ids[other]] if other in ids else []
        return sorted(self._loaded[name][row["id"]])

    def cited(self, row: Row, stance: str) -> list[int]:
        return [c["passage_id"] for c in self.parts("citations", row) if c["stance"] == stance]


Read = Callable[[Batch, Row], Any]


@dataclass(frozen=True)
class Column:
    name: str
    about: str
    read: Read
    datatype: Any = "string"
    #: Its property in the CLDF ontology.
    term: str = ""
    #: The model whose IDs it holds.
    refers: Any = None
    is_list: bool = False
    required: bool = False


def cell(value: Any) -> str:
    """Text is written as it is, whatever a spreadsheet would take it for."""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return SEPARATOR.join(value)
    if isinstance(value, float):
        return format(Decimal(repr(value + 0.0)), "f")
    return "" if value is None else as_json(value)


def as_json(value: Any) -> str:
    """Keys are sorted, since PostgreSQL keeps them in an order of its own."""
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def records(catalogue: Catalogue, model: Any) -> Iterator[Batch]:
    ids = catalogue.ids(model)
    for pks in in_batches(list(ids)):
        rows = {row["id"]: row for row in model.objects.filter(pk__in=pks).order_by().values()}
        yield Batch(catalogue, model, [rows[pk] | {"ID": ids[pk]} for pk in pks])


def parts(catalogue: Catalogue, owner: Any, name: str, prefix: str = "") -> Iterator[Batch]:
    """A part has no key. It is numbered among those that are public, so that no gap shows."""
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
    """Its rows are the records of `model`, unless `batches` gives others."""

    name: str
    about: str
    model: Any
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
