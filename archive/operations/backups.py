"""Backups of the SQLite file, from which a failed upgrade can be undone."""

import os
import sqlite3
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from archive.operations.dumps.errors import DumpError
from sources.fieldwork.erasure.cleanup import UnfinishedError


def back_up() -> Path:
    """Copy the database with SQLite's backup API, which includes changes still in the WAL."""
    folder = _folder()
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        handle, name = tempfile.mkstemp(".partial", dir=folder)
        os.close(handle)
        partial = Path(name)
        try:
            connection.ensure_connection()
            with closing(sqlite3.connect(partial)) as copy:
                connection.connection.backup(copy)
            return partial.replace(_unused_path(folder))
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise DumpError(
            f"The database was not migrated, since it cannot be backed up in {folder}: {cause}."
        ) from None


def destroy_backups() -> None:
    """Delete every backup after an erasure, since this version cannot erase from older schemas."""
    for pattern in ("vaza-*.sqlite3*", "*.partial"):
        for path in _folder().glob(pattern):
            path.unlink()
    if others := sorted(path.name for path in _folder().glob("[!.]*")):
        raise UnfinishedError(
            f"The folder {_folder()} has files that Vaza did not make, and that may hold what was "
            f"erased: {', '.join(others)}. Delete them, or move them if they do not."
        )


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def _unused_path(folder: Path) -> Path:
    today = f"{timezone.now():%Y-%m-%d}"
    names = (folder / f"vaza-{today}-{number}.sqlite3" for number in count(1))
    return next(name for name in names if not name.exists())
