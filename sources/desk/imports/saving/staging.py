"""A long transaction on SQLite that holds the write lock only at its end.

SQLite allows one writer at a time. So the work is done on a temporary copy of the database, where
triggers log the rows that it touches, and those rows are then written to the real database in one
short transaction. Tables are found in the schema, so whatever a signal receiver writes is included.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import DEFAULT_DB_ALIAS, IntegrityError, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

#: New rows in the copy skip this many ids, which are left for rows that others add meanwhile.
SPARE_IDS = 10_000
#: Tables that are not merged, since the real database's own triggers write them during the merge.
TRIGGER_MAINTAINED_TABLES: set[str] = set()
_CACHE_KIB = 100_000
#: A virtual table and its shadow tables are written by triggers, which the real database has too.
_ORDINARY_TABLES = """
    SELECT name FROM sqlite_master AS candidate
    WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND rootpage > 0 AND NOT EXISTS (
        SELECT 1 FROM sqlite_master AS virtual
        WHERE type = 'table' AND rootpage = 0 AND candidate.name GLOB virtual.name || '_*'
    )
"""


class ConcurrentChangeError(Exception):
    """Someone else changed what the work depends on, so it must be run again."""


@contextmanager
def using(connection: BaseDatabaseWrapper) -> Iterator[None]:
    """Make the connection this thread's default."""
    previous, connections[DEFAULT_DB_ALIAS] = connections[DEFAULT_DB_ALIAS], connection
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = previous


class StagingCopy:
    """A snapshot of the default database. Use `as_default`, then `merging`, and `close` it."""

    def __init__(self) -> None:
        self._live = connections[DEFAULT_DB_ALIAS]
        # With no path, SQLite makes a file that vanishes when it is closed or the process dies.
        self._copy = type(self._live)({**self._live.settings_dict, "NAME": "file:"})
        self._tables: list[_Table] = []

    @contextmanager
    def as_default(self) -> Iterator[None]:
        """Send this thread's queries to the copy."""
        self._take_snapshot()
        # This holds back `on_commit` callbacks until the merge.
        self._copy.set_autocommit(False)
        with using(self._copy), transaction.atomic():
            yield
        self._copy.commit()

    @contextmanager
    def merging(self) -> Iterator[None]:
        """Write the changed rows to the real database, or raise `ConcurrentChangeError`.

        The block runs first, while others are locked out. It can read the real database, and
        raise to call the merge off.
        """
        with self._copy.cursor() as cursor:
            tables = [
                table
                for table in self._tables
                if cursor.execute(f"SELECT 1 FROM {table.log}").fetchone()
            ]
            cursor.execute("ATTACH %s AS live", [str(self._live.settings_dict["NAME"])])
            cursor.execute(f"PRAGMA live.cache_size = -{_CACHE_KIB}")
            cursor.execute("BEGIN IMMEDIATE")
            yield
            if any(cursor.execute(table.select_conflicts()).fetchone() for table in tables):
                raise ConcurrentChangeError
            try:
                # An updated row is replaced. Foreign keys are only checked at the commit.
                for table in tables:
                    cursor.execute(table.delete_old_rows())
                    cursor.execute(table.insert_new_rows())
                self._copy.commit()
            except IntegrityError as error:
                raise ConcurrentChangeError from error
        self._copy.set_autocommit(True)

    def close(self) -> None:
        self._copy.close()

    def _take_snapshot(self) -> None:
        self._live.ensure_connection()
        self._copy.ensure_connection()
        copy: sqlite3.Connection = self._copy.connection
        with self._copy.wrap_database_errors:
            self._live.connection.backup(copy)
            copy.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
            names = [name for (name,) in copy.execute(_ORDINARY_TABLES)]
            self._tables = [
                _Table.named(n, copy) for n in names if n not in TRIGGER_MAINTAINED_TABLES
            ]
            for table in self._tables:
                copy.executescript(table.create_log())
                copy.execute(
                    "INSERT INTO sqlite_sequence SELECT :name, 0 "
                    "WHERE :name NOT IN (SELECT name FROM sqlite_sequence)",
                    {"name": table.name},
                )
            copy.execute("UPDATE sqlite_sequence SET seq = seq + ?", [SPARE_IDS])


@dataclass(frozen=True)
class _Table:
    """SQL for one table. Its log has a row for each primary key that the work has touched.

    If the row `_existed` in the snapshot, the log holds it as it was then.
    """

    name: str
    columns: list[str]
    primary_key: list[str]

    @classmethod
    def named(cls, name: str, database: sqlite3.Connection) -> "_Table":
        found = database.execute("SELECT name, pk FROM pragma_table_info(?)", [name]).fetchall()
        return cls(name, [column for column, _ in found], [column for column, pk in found if pk])

    @property
    def log(self) -> str:
        return f'"{self.name} log"'

    def create_log(self) -> str:
        key = _column_list(self.primary_key)
        return f"""
            CREATE TEMP TABLE {self.log} AS SELECT 0 AS _existed, * FROM "{self.name}" LIMIT 0;
            CREATE INDEX temp."{self.name} log key" ON {self.log} ({key});
            {self._create_trigger("INSERT", "new", self.primary_key)}
            {self._create_trigger("UPDATE", "old", self.columns)}
            {self._create_trigger("DELETE", "old", self.columns)}
        """

    def _create_trigger(self, event: str, row: str, columns: list[str]) -> str:
        return f"""
            CREATE TEMP TRIGGER "{self.name} {event}" AFTER {event} ON "{self.name}"
            WHEN NOT EXISTS (SELECT 1 FROM {self.log} AS log WHERE {self._same_key("log", row)})
            BEGIN
                INSERT INTO {self.log} (_existed, {_column_list(columns)})
                VALUES ({int(row == "old")}, {_column_list(columns, row)});
            END;
        """

    def select_conflicts(self) -> str:
        """The rows that the work has changed or deleted, and someone else has too."""
        return f"""
            SELECT 1 FROM {self.log} AS log
            LEFT JOIN live."{self.name}" AS now ON {self._same_key("now", "log")}
            WHERE _existed
            AND ({_column_list(self.columns, "now")}) IS NOT ({_column_list(self.columns, "log")})
        """

    def delete_old_rows(self) -> str:
        key = _column_list(self.primary_key)
        return f"""
            DELETE FROM live."{self.name}"
            WHERE ({key}) IN (SELECT {key} FROM {self.log} WHERE _existed)
        """

    def insert_new_rows(self) -> str:
        key, columns = _column_list(self.primary_key), _column_list(self.columns)
        return f"""
            INSERT INTO live."{self.name}" ({columns})
            SELECT {columns} FROM main."{self.name}"
            WHERE ({key}) IN (SELECT {key} FROM {self.log})
        """

    def _same_key(self, one: str, other: str) -> str:
        return (
            f"({_column_list(self.primary_key, one)}) = ({_column_list(self.primary_key, other)})"
        )


def _column_list(columns: list[str], row: str = "") -> str:
    return ", ".join(f'{row}."{column}"' if row else f'"{column}"' for column in columns)
