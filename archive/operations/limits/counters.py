"""Fixed-window rate limit counters, shared by every web process.

PostgreSQL keeps them in a table. Beside SQLite they have a file of their own, since an import can
hold the archive's write lock for minutes. While the disk is full, each process counts in memory, so
that reading and playing go on, and stay limited.
"""

import sqlite3
import threading
import time
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.db import Error, connection

from archive.database.outages import is_disk_full
from sources.records.locks import locked

SECONDS_BETWEEN_SWEEPS = 60
SECONDS_IN_MEMORY = 60
_CREATE_TABLE = """CREATE TABLE IF NOT EXISTS archive_tally (
    kind text, client text, name text, used integer NOT NULL, ends bigint NOT NULL,
    PRIMARY KEY (kind, client, name))"""
_INCREMENT = """INSERT INTO archive_tally AS old VALUES (%s, %s, %s, 1, %s)
    ON CONFLICT (kind, client, name) DO UPDATE SET
    used = CASE WHEN old.ends > %s THEN old.used + 1 ELSE 1 END,
    ends = CASE WHEN old.ends > %s THEN old.ends ELSE excluded.ends END"""
_WHERE_KEY = "kind = %s AND client = %s AND name = %s"

_sqlite_lock = threading.Lock()
_sweep_due = 0
_in_memory_until = 0


class Count(NamedTuple):
    used: int
    seconds_left: int


class Tally(NamedTuple):
    """The key of one counter, with the operations on it."""

    kind: str
    client: str
    name: str = ""

    def add(self, seconds: int) -> Count:
        now = _now()
        _sweep(now)
        _run(_INCREMENT, *self, now + seconds, now, now)
        return self.so_far()

    def so_far(self) -> Count:
        now = _now()
        query = f"SELECT used, ends - %s FROM archive_tally WHERE {_WHERE_KEY} AND ends > %s"
        rows = _run(query, now, *self, now)
        return Count(*rows[0]) if rows else Count(0, 0)

    def take_back(self) -> None:
        _run(f"UPDATE archive_tally SET used = used - 1 WHERE {_WHERE_KEY} AND used > 0", *self)

    def clear(self) -> None:
        _run(f"DELETE FROM archive_tally WHERE {_WHERE_KEY}", *self)


def running() -> list[Tally]:
    """The counters whose windows have not ended."""
    rows = _run("SELECT kind, client, name FROM archive_tally WHERE ends > %s", _now())
    return [Tally(*row) for row in rows]


def _now() -> int:
    return int(time.time())


def _sweep(now: int) -> None:
    global _sweep_due
    if now >= _sweep_due:
        _sweep_due = now + SECONDS_BETWEEN_SWEEPS
        _run("DELETE FROM archive_tally WHERE ends <= %s", now)


def _run(statement: str, *values: str | int) -> list[tuple[Any, ...]]:
    global _in_memory_until
    if _now() >= _in_memory_until:
        try:
            return _run_on_disk(statement, values)
        except (Error, sqlite3.Error, OSError) as error:
            if not is_disk_full(error):
                raise
            _in_memory_until = _now() + SECONDS_IN_MEMORY
    with _sqlite_lock:
        return _in_memory().execute(statement.replace("%s", "?"), values).fetchall()


def _run_on_disk(statement: str, values: tuple[str | int, ...]) -> list[tuple[Any, ...]]:
    if connection.vendor == "sqlite":
        with _sqlite_lock:
            file = _file_in(settings.DATA_DIR)
            return file.execute(statement.replace("%s", "?"), values).fetchall()
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall()) if cursor.description else []


@cache
def _file_in(folder: Path) -> sqlite3.Connection:
    file = sqlite3.connect(folder / "tallies.db", isolation_level=None, check_same_thread=False)
    # SQLite does not wait for another process that is also turning a new file to WAL.
    with locked(folder / "tallies.lock"):
        file.executescript(f"PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; {_CREATE_TABLE}")
    return file


@cache
def _in_memory() -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    database.execute(_CREATE_TABLE)
    return database
