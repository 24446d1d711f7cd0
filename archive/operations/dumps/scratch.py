"""The folder in which a restore is prepared, out of the archive's sight."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.files import locks

from archive.operations.dumps.errors import DumpError


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "restoring"


@contextmanager
def workroom() -> Iterator[Path]:
    """An empty folder, for one process at a time."""
    folder = _folder()
    folder.mkdir(mode=0o700, exist_ok=True)
    room = folder / "work"
    with (folder / "lock").open("wb") as lock:
        if not locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB):
            raise DumpError("Another restore is running in this data folder.")
        try:
            shutil.rmtree(room, ignore_errors=True)
            room.mkdir()
            yield room
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def clear_abandoned() -> None:
    """What a killed restore has unpacked may be private."""
    if _folder().exists():
        with suppress(DumpError), workroom():
            pass
