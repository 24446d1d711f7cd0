"""Unfinished dumps. The data folder notes where each is, so that a killed one can be deleted."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from django.conf import settings

from sources.records.locks import locked

_NOTE = "dump-{}.pending"


@contextmanager
def partial_beside(path: Path) -> Iterator[Path]:
    """Yield an unused path, whose file is deleted after the block, or later if the process dies."""
    token = secrets.token_hex(8)
    partial = path.absolute().with_name(f"{path.name[:100]}.{token}.partial")
    note = Path(settings.DATA_DIR) / _NOTE.format(token)
    with suppress(OSError):
        delete_abandoned()
    try:
        with ExitStack() as stack:
            # A dump must still rescue an archive whose own disk is full or read-only.
            with suppress(OSError):
                stack.enter_context(locked(note))
                note.write_bytes(os.fsencode(partial))
            try:
                yield partial
            finally:
                partial.unlink(missing_ok=True)
    finally:
        with suppress(OSError):
            note.unlink()


def delete_abandoned() -> None:
    """Delete what killed dumps have left, since it is private. Raises `OSError`."""
    for note in Path(settings.DATA_DIR).glob(_NOTE.format("*")):
        with locked(note, wait=False) as is_abandoned:
            name = os.fsdecode(note.read_bytes()) if is_abandoned else ""
        if name.endswith(".partial"):
            Path(name).unlink(missing_ok=True)
        if is_abandoned:
            note.unlink(missing_ok=True)
