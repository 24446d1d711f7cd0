"""Queries that are compiled once, and then run for many different ids.

Building and compiling a query through the public scope takes far longer than running it.
"""

import json
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from django.db import connection
from django.db.models.expressions import RawSQL

from sources.records.dates import today

_IDS = {
    "sqlite": "SELECT value FROM json_each(%s)",
    "postgresql": "SELECT unnest(%s::bigint[])",
}
_IDS_GIVEN, _TEXT_GIVEN = object(), object()


def among(ids: Iterable[int]) -> RawSQL:
    """For an `in` lookup. Any number of ids makes one parameter."""
    return RawSQL(_IDS[connection.vendor], [_packed(ids)])


def blank() -> RawSQL:
    """For an `in` lookup in a `Statement`: the ids that it is run with."""
    return RawSQL(_IDS[connection.vendor], [_IDS_GIVEN])


def blank_text() -> RawSQL:
    return RawSQL("%s", [_TEXT_GIVEN])


def prepared(build: Callable[..., Any]) -> Callable[..., "Statement"]:
    """Makes a function that gives a `values_list` give its `Statement`, for the same arguments.

    The public scope compares embargoes with today, so each day has its own.
    """
    compiled = lru_cache(maxsize=1000)(lambda day, vendor, *key: Statement(build(*key)))
    return lambda *key: compiled(today(), connection.vendor, *key)


class Statement:
    def __init__(self, rows: Any) -> None:
        compiler = rows.query.get_compiler(connection=connection)
        self._sql, self._parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, _, _ in compiler.select])
        self._conversions = [
            (at, convert, column) for at, (steps, column) in converters.items() for convert in steps
        ]

    def run(self, ids: Iterable[int] = (), *, text: str = "") -> list[Any]:
        given = {_IDS_GIVEN: _packed(ids), _TEXT_GIVEN: text}
        with connection.cursor() as cursor:
            cursor.execute(self._sql, [given.get(each, each) for each in self._parameters])
            rows, database = list(map(list, cursor.fetchall())), cursor.db
        for at, convert, column in self._conversions:
            for row in rows:
                if row[at] is not None:
                    row[at] = convert(row[at], column, database)
        return rows


def _packed(ids: Iterable[int]) -> str:
    text = json.dumps(list(ids))
    return text if connection.vendor == "sqlite" else f"{{{text[1:-1]}}}"
