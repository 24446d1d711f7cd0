"""Telling a database that is locked or out of reach, which will pass, from a fault in the code."""

import sqlite3
from collections.abc import Iterator

from django.db import InterfaceError, OperationalError


def chain_of(error: BaseException | None) -> Iterator[BaseException]:
    """The error, and then each that led to it."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def outage_behind(error: BaseException | None) -> BaseException | None:
    for each in chain_of(error):
        if isinstance(each, OperationalError | InterfaceError | sqlite3.OperationalError):
            # SQLite raises the same class for SQL that is wrong.
            code = getattr(each.__cause__ or each, "sqlite_errorcode", None)
            return None if code == sqlite3.SQLITE_ERROR else each
    return None


def in_a_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0]
