"""A dump's stored files: unpacked and verified in a scratch folder, then moved into storage."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.files.storage import FileSystemStorage, default_storage

from archive.operations.dumps.container import FILES, Reader
from archive.operations.dumps.errors import DumpError
from sources.fieldwork.files.storage import MovableFile, checksum_of, names_under


def unpack(dump: Reader, folder: Path) -> None:
    for name in dump.files:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.writelines(dump.chunks(FILES + name))
            file.flush()
            os.fsync(file.fileno())


def not_yet_stored(folder: Path) -> list[str]:
    """The unpacked files that the storage lacks. Raises if it has another by the same name.

    An archive that moves to another database may keep its data folder, and so its files.
    """
    names = []
    for name in names_under(FileSystemStorage(folder), ""):
        if not default_storage.exists(name):
            names.append(name)
            continue
        with default_storage.open(name) as stored, (folder / name).open("rb") as unpacked:
            if checksum_of(stored) != checksum_of(unpacked):
                raise DumpError(
                    f"Another file is stored as {name} already. Move it away, or set "
                    "VAZA_DATA_DIR to a new folder."
                )
    return names


def move_in(folder: Path, names: list[str]) -> None:
    for name in names:
        with (folder / name).open("rb") as file:
            default_storage.save(name, MovableFile(file))


@contextmanager
def removed_on_failure(names: list[str]) -> Iterator[None]:
    try:
        yield
    except BaseException:
        for name in names:
            if default_storage.exists(name):
                default_storage.delete(name)
        raise
