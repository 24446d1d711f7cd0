"""The scratch folder in which a restore is prepared."""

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
def scratch_folder() -> Iterator[Path]:
    """Yield an empty folder, which only one process at a time can hold."""
    folder = _folder()
    folder.mkdir(mode=0o700, exist_ok=True)
    scratch = folder / "work"
    with (folder / "lock").open("wb") as lock:
        if not locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB):
            raise DumpError("Another restore is running in this data folder.")
        try:
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            yield scratch
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def clear_abandoned() -> None:
    """Delete what a killed restore has unpacked, since it may be private."""
    if _folder().exists():
        with suppress(DumpError), scratch_folder():
            pass
