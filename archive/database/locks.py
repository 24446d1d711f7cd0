"""The cross-process lock for setting up a database."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from django.conf import settings
from django.db import Error, connection

from sources.records.locks import locked

_ADVISORY_KEY = int.from_bytes(b"vaza")
_is_held = ContextVar("setup_lock_is_held", default=False)


@contextmanager
def setup_lock() -> Iterator[None]:
    """Let only one process, on any machine, migrate or load the database. It is reentrant."""
    if _is_held.get():
        yield
        return
    is_sqlite = connection.vendor == "sqlite"
    with locked(settings.DATA_DIR / "setup.lock") if is_sqlite else _advisory_lock():
        token = _is_held.set(True)
        try:
            yield
        finally:
            _is_held.reset(token)


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_KEY])
    try:
        yield
    finally:
        # A lost connection has already released the lock.
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_KEY])
