"""Detecting that a view reads something that the data version does not track."""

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
    """Yield a set that collects the untracked tables or storage that the block reads."""
    reads: set[str] = set()
    token = _reads.set(reads)
    try:
        with connection.execute_wrapper(_record_tables):
            yield reads
    finally:
        _reads.reset(token)


def _record_tables(
    execute: Callable[..., object], sql: str, params: object, many: bool, context: object
) -> object:
    _reads.get().update(table for table in UNTRACKED_TABLES if table in sql)
    return execute(sql, params, many, context)


@receiver(copy_state_read)
def _record_storage(**kwargs: object) -> None:
    _reads.get(set()).add("storage")
