"""Letting queries read other rows than the stored ones, with nothing written.

Each SELECT is given a WITH clause that has a table's own name, and so takes its place. A view, its
templates and the public scope then work on those rows unchanged.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from django.db import connection, models

from sources.records.queries.memo import memo_from


@dataclass
class _Table:
    """The stored rows whose `column` is among `ids` give way to `rows`."""

    model: type[models.Model]
    column: str
    ids: list[int] = field(default_factory=list)
    rows: list[models.Model] = field(default_factory=list)

    def clause(self) -> tuple[str, list[str]]:
        """Its part of a WITH clause. The rows go as one parameter, since SQLite allows few."""
        quote, fields = connection.ops.quote_name, self.model._meta.concrete_fields
        table = quote(self.model._meta.db_table)
        columns = ", ".join(quote(str(each.column)) for each in fields)
        kept = f"{quote(self.column)} NOT IN ({', '.join(f'{pk:d}' for pk in self.ids)})"
        rows: list[object]
        if connection.vendor == "sqlite":
            values = ", ".join(f"json_extract(value, '$[{at}]')" for at in range(len(fields)))
            query = (
                f"(SELECT {columns} FROM main.{table} WHERE {kept} "
                f"UNION ALL SELECT {values} FROM json_each(%s))"
            )
            rows = [
                [each.get_db_prep_save(getattr(row, each.attname), connection) for each in fields]
                for row in self.rows
            ]
        else:
            query = (
                f"NOT MATERIALIZED (SELECT {columns} FROM {table} WHERE {kept} UNION ALL "
                f"SELECT {columns} FROM jsonb_populate_recordset(NULL::{table}, %s::jsonb))"
            )
            rows = [{f.column: getattr(row, f.attname) for f in fields} for row in self.rows]
        return f"{table} AS {query}", [json.dumps(rows, default=str)]


class Overlay:
    def __init__(self) -> None:
        self._tables: dict[type[models.Model], _Table] = {}
        self._new_ids = count(-1, -1)

    def new_id(self) -> int:
        """An id that no stored row has."""
        return next(self._new_ids)

    def replace(
        self, model: type[models.Model], name: str, pk: int, rows: Iterable[models.Model]
    ) -> None:
        """Put these rows in place of those whose field `name` is `pk`. A model has one `name`."""
        column = next(str(f.column) for f in model._meta.concrete_fields if f.name == name)
        table = self._tables.setdefault(model, _Table(model, column))
        table.ids.append(pk)
        table.rows += rows

    @contextmanager
    def applied(self) -> Iterator[None]:
        """On PostgreSQL, a query in the block cannot group a replaced table by its id alone."""
        quote = connection.ops.quote_name
        clauses = {quote(t.model._meta.db_table): t.clause() for t in self._tables.values()}

        def with_clauses(
            execute: Callable[..., Any], sql: str, params: Sequence[object], *rest: Any
        ) -> Any:
            needed = [clause for table, clause in clauses.items() if table in sql]
            if needed and sql.startswith(("SELECT", "(SELECT")):
                sql = f"WITH {', '.join(text for text, _ in needed)} {sql}"
                params = [*(value for _, values in needed for value in values), *(params or ())]
            return execute(sql, params, *rest)

        # What is read in the block must not be kept for other requests.
        with connection.execute_wrapper(with_clauses), memo_from(lambda: None):
            yield
