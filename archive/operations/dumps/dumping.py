"""Making a dump of an archive that may be in use."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO

from django.core.files.storage import default_storage

from archive.operations.dumps.container import CHUNK_SIZE, FILES, is_safe_path, writing
from archive.operations.dumps.errors import DumpError
from archive.operations.dumps.manifest import Manifest
from archive.operations.dumps.partials import partial_beside
from archive.operations.dumps.tables import write_tables
from sources.fieldwork.files.storage import is_derived, names_under

ATTEMPTS = 5
#: Each stored file's size, and when it was written.
Listing = dict[str, tuple[int, datetime]]


@dataclass(frozen=True)
class Contents:
    rows: int
    files: int

    @classmethod
    def of(cls, manifest: Manifest, files: int) -> "Contents":
        return cls(sum(table.rows for table in manifest.tables.values()), files)

    def __str__(self) -> str:
        return f"{self.rows:,} rows and {self.files:,} stored file{'s' * (self.files != 1)}"


class _FilesChangedError(Exception):
    """A stored file was erased or rewritten, so the files may not match the tables."""


def dump(path: Path, *, replace: bool = False) -> Contents:
    """Write a dump, either whole or not at all. Raises `DumpError`."""
    try:
        _check_destination(path, replace)
        for _ in range(ATTEMPTS):
            with suppress(_FilesChangedError), _atomic_file(path, replace) as file:
                return _write(file)
    except OSError as error:
        raise DumpError(f"{path} cannot be written: {error.strerror or error}.") from None
    raise DumpError(f"Stored files kept changing during {ATTEMPTS} attempts. Try again later.")


def _check_destination(path: Path, replace: bool) -> None:
    if path.is_dir():
        raise DumpError(f"{path} is a folder. Give the name of a file, such as archive.zip.")
    if os.path.lexists(path) and not replace:
        raise DumpError(f"{path} exists already. Choose another name, or give --force.")
    with suppress(NotImplementedError):
        if path.resolve().is_relative_to(Path(default_storage.path("")).resolve()):
            raise DumpError(f"{path} is among the archive’s stored files. Choose another folder.")


@contextmanager
def _atomic_file(path: Path, replace: bool) -> Iterator[IO[bytes]]:
    """Yield a file that only its owner can read, and rename it to `path` once it is written."""
    with partial_beside(path) as partial:
        partial.touch(mode=0o600, exist_ok=False)
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _check_destination(path, replace)
        partial.replace(path)


def _write(file: IO[bytes]) -> Contents:
    """Write the tables and then the stored files, and check that the two agree.

    A file is stored before its record is committed, and removed only after the record has gone. So
    the files listed after the tables are read include all that the tables need, unless one was
    removed meanwhile, which the earlier listing reveals.
    """
    before = _listing()
    with writing(file) as writer:
        manifest = write_tables(writer)
        files = _listing()
        for name in files:
            writer.add(FILES + name, _chunks(name))
    now = _listing().items()
    if not (before.items() <= now and files.items() <= now):
        raise _FilesChangedError
    return Contents.of(manifest, len(files))


def _listing() -> Listing:
    try:
        names = [name for name in names_under(default_storage, "") if not is_derived(name)]
    except OSError as error:
        raise DumpError(f"{error.filename} cannot be read: {error.strerror}.") from None
    listing = {}
    for name in names:
        if not is_safe_path(name):
            raise DumpError(f"The stored file {name!r} has a name that a dump cannot hold.")
        with _reading(name):
            listing[name] = default_storage.size(name), default_storage.get_modified_time(name)
    return listing


def _chunks(name: str) -> Iterator[bytes]:
    with _reading(name), default_storage.open(name) as stored:
        yield from stored.chunks(CHUNK_SIZE)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if not default_storage.exists(name):
            raise _FilesChangedError from None
        raise DumpError(f"The stored file {name} cannot be read: {error.strerror}.") from None
