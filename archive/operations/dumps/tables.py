"""Copying raw rows out of the database and into it, with no validation, signal or default."""

import json
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import Model

from archive.database.snapshot import snapshot
from archive.operations.dumps import limits, schema, sequences, values
from archive.operations.dumps.container import MANIFEST, Reader, Writer, table_member
from archive.operations.dumps.errors import DamagedError, DumpError
from archive.operations.dumps.manifest import Manifest, Table

#: Small, since one row may hold the text of a book.
BATCH_SIZE = 100


def write_tables(dump: Writer) -> Manifest:
    tables = {}
    with snapshot():
        migrations = schema.applied()
        if not migrations:
            raise DumpError(
                "There is no archive here to dump. Check VAZA_DATA_DIR and DATABASE_URL."
            )
        schema.check_known(migrations, "The database")
        for name, model in schema.models_at(migrations).items():
            dump.add(table_member(name), _lines(model))
            rows = model._base_manager.count()
            tables[name] = Table(list(_fields(model)), rows, sequences.last_id(model))
    manifest = Manifest(migrations, tables)
    dump.add(MANIFEST, [manifest.to_json()])
    return manifest


def _fields(model: type[Model]) -> dict[str, values.Field]:
    stored = {str(f.column): f for f in model._meta.local_concrete_fields if not f.generated}
    return dict(sorted(stored.items(), key=lambda item: (not item[1].primary_key, item[0])))


def _lines(model: type[Model]) -> Iterator[bytes]:
    fields = _fields(model).values()
    rows = model._base_manager.order_by("pk").values_list(*map(values.selection, fields))
    for number, row in enumerate(rows.iterator(BATCH_SIZE), 1):
        text = json.dumps(list(map(values.to_dump, fields, row)), ensure_ascii=False)
        # Half of a surrogate pair has no UTF-8, and this gives it the escape that JSON has for it.
        line = text.encode(errors="backslashreplace") + b"\n"
        # A restore would reject a longer line.
        limits.check_line(line, table_member(model._meta.db_table), number)
        yield line


def models_of(manifest: Manifest) -> schema.Models:
    """The models that a dump's migrations produce. Raises if they do not match its tables."""
    models = schema.models_at(manifest.migrations)
    expected = {name: sorted(_fields(model)) for name, model in models.items()}
    actual = {name: sorted(table.columns) for name, table in manifest.tables.items()}
    if mismatched := [name for name in expected | actual if expected.get(name) != actual.get(name)]:
        raise DamagedError(f"its table {mismatched[0]} is not as its migrations make it")
    return models


def load_tables(dump: Reader, models: schema.Models) -> None:
    """Replace the rows of every table with the dump's. Call it in a transaction."""
    with connection.cursor() as cursor:
        for name in models:
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(name)}")
    for name, model in models.items():
        table, fields = dump.manifest.tables[name], _fields(model)
        columns = {column: fields[column] for column in table.columns}
        count = 0
        for lines in dump.batches(name):
            _insert(name, columns, lines, count + 1)
            count += len(lines)
            if count > table.rows:
                raise DamagedError(f"its table {name} has more than its {table.rows:,} rows")
        if count != table.rows:
            raise DamagedError(f"its table {name} has {count:,} rows, and not {table.rows:,}")
        if table.last_id is not None:
            sequences.set_last_id(model, table.last_id)
    try:
        connection.check_constraints()
    except IntegrityError as error:
        raise DamagedError(f"a link in it leads nowhere ({_cause(error)})") from None


def _insert(table: str, columns: dict[str, values.Field], lines: list[bytes], first: int) -> None:
    quoted = connection.ops.quote_name
    names, placeholders = ", ".join(map(quoted, columns)), ", ".join(["%s"] * len(columns))
    try:
        rows = [_row(columns, line) for line in lines]
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.executemany(
                f"INSERT INTO {quoted(table)} ({names}) VALUES ({placeholders})", rows
            )
    except (
        DataError,
        IntegrityError,
        ValidationError,
        ValueError,
        TypeError,
        OverflowError,
        RecursionError,
        MemoryError,
    ) as error:
        if len(lines) == 1:
            raise DumpError(
                f"Line {first:,} of {table_member(table)} cannot be stored in "
                f"{connection.display_name}: {_cause(error)}."
            ) from None
    else:
        return
    # Insert the lines one at a time, to find the bad one.
    for number, line in enumerate(lines, first):
        _insert(table, columns, [line], number)


def _row(columns: dict[str, values.Field], line: bytes) -> list[Any]:
    pairs = zip(columns.values(), json.loads(line), strict=True)
    return [values.to_database(field, value) for field, value in pairs]


def _cause(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "it does not fit in memory"
    if isinstance(error, RecursionError):
        return "its JSON is nested too deeply"
    message = error.messages[0] if isinstance(error, ValidationError) else str(error)
    return message.strip().partition("\n")[0][:300].rstrip(".")
