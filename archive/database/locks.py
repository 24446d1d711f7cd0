"""Taking turns with other processes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from django.conf import settings
from django.db import Error, connection

from sources.records.locks import locked

_ADVISORY_KEY = int.from_bytes(b"vaza")
_has_turn = ContextVar("has_turn", default=False)


@contextmanager
def turn_to_set_up() -> Iterator[None]:
    """One process at a time migrates or loads a database, from whichever machine. It may nest."""
    if _has_turn.get():
        yield
        return
    is_sqlite = connection.vendor == "sqlite"
    with locked(settings.DATA_DIR / "setup.lock") if is_sqlite else _advisory_lock():
        token = _has_turn.set(True)
        try:
            yield
        finally:
            _has_turn.reset(token)


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_KEY])
    try:
        yield
    finally:
        # A lost connection has let go already.
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_KEY])
