"""Noticing that a view reads something that the data version does not track."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection
from django.dispatch import receiver

from archive.database.data_version import UNTRACKED_TABLES
from sources.fieldwork.files.copies.stored import copy_state_read

_reads: ContextVar[set[str]] = ContextVar("untracked_reads")


@contextmanager
def untracked_reads() -> Iterator[set[str]]:
    """Gives a set, which comes to name whatever of that kind the block reads."""
    reads: set[str] = set()
    token = _reads.set(reads)
    try:
        with connection.execute_wrapper(_note_tables):
            yield reads
    finally:
        _reads.reset(token)


def _note_tables(
    execute: Callable[..., object], sql: str, params: object, many: bool, context: object
) -> object:
    _reads.get().update(table for table in UNTRACKED_TABLES if table in sql)
    return execute(sql, params, many, context)


@receiver(copy_state_read)
def _note_storage(**signal: object) -> None:
    _reads.get(set()).add("storage")
