"""Distinguishing a full disk, or a locked or unreachable database, from a bug."""

import errno
import shutil
import sqlite3
from collections.abc import Iterator

from django.conf import settings
from django.db import InterfaceError, OperationalError

NO_SPACE = (errno.ENOSPC, errno.EDQUOT)
#: With less than this free, an unexplained database failure is attributed to the disk.
NEARLY_FULL_BYTES = 1_000_000
_POSTGRESQL_DISK_FULL = "53100"


class DiskFullError(Exception):
    """The disk is full. Django would mistake an `OSError` from a request body for a disconnect."""


def exception_chain(error: BaseException | None) -> Iterator[BaseException]:
    """Yield the error, and then each of its causes."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def find_outage(error: BaseException | None) -> BaseException | None:
    """Return the database outage that caused this error, if there is one."""
    for each in exception_chain(error):
        if isinstance(each, OperationalError | InterfaceError | sqlite3.OperationalError):
            # SQLite raises the same class for invalid SQL.
            code = getattr(each.__cause__ or each, "sqlite_errorcode", None)
            return None if code == sqlite3.SQLITE_ERROR else each
    return None


def is_disk_full(error: BaseException | None) -> bool:
    """Whether a full disk is behind this error: the data folder's, or the database's."""
    for each in exception_chain(error):
        if (
            isinstance(each, DiskFullError)
            or (isinstance(each, OSError) and each.errno in NO_SPACE)
            or getattr(each, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            or getattr(each, "sqlstate", None) == _POSTGRESQL_DISK_FULL
        ):
            return True
    # SQLite may report only an I/O error, and PostgreSQL stops when it cannot write its log.
    return find_outage(error) is not None and data_folder_is_full()


def data_folder_is_full() -> bool:
    try:
        return shutil.disk_usage(settings.DATA_DIR).free < NEARLY_FULL_BYTES
    except OSError:
        return False


def first_line_of(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0]
