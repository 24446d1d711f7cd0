"""The zip file: its members, their names and their checksums."""

import hashlib
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.db import connection

from archive.operations.dumps import limits
from archive.operations.dumps.errors import DamagedError, DumpError
from archive.operations.dumps.manifest import Manifest

MANIFEST = "manifest.json"
SUMS = "SHA256SUMS"
FILES = "files/"
CHUNK_SIZE = 1 << 20
#: In a line of `SUMS`: a checksum, two spaces and a line ending of either kind.
_SUMS_LINE_OVERHEAD = 68
#: All that zipfile raises for a broken file, such as a `RuntimeError` for a wrong flag.
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)


def table_member(table: str) -> str:
    return f"tables/{table}.jsonl"


def is_safe_path(name: str) -> bool:
    """Whether a relative path stays within its folder, on any operating system."""
    plain = name.isprintable() and not set(name) & set("\\:")
    return plain and all(part.strip(". ") for part in name.split("/"))


class Writer:
    def __init__(self, zip_file: ZipFile) -> None:
        self._zip_file = zip_file
        self._sums: dict[str, str] = {}

    def add(self, name: str, chunks: Iterable[bytes]) -> None:
        info = ZipInfo(name, time.gmtime()[:6])
        info.external_attr = 0o100600 << 16
        # Recordings and pictures are compressed already.
        info.compress_type = ZIP_STORED if name.startswith(FILES) else ZIP_DEFLATED
        digest = hashlib.sha256()
        with self._zip_file.open(info, "w", force_zip64=True) as member:
            for chunk in chunks:
                digest.update(chunk)
                member.write(chunk)
        self._sums[name] = digest.hexdigest()

    def add_sums(self) -> None:
        self.add(SUMS, [f"{digest}  {name}\n".encode() for name, digest in self._sums.items()])


@contextmanager
def writing(file: IO[bytes]) -> Iterator[Writer]:
    with ZipFile(file, "w") as zip_file:
        writer = Writer(zip_file)
        yield writer
        writer.add_sums()


class Reader:
    """An open dump whose manifest and tables are verified. Stored files are verified when read."""

    def __init__(self, zip_file: ZipFile) -> None:
        self._zip_file = zip_file
        names = [name for name in zip_file.namelist() if not name.endswith("/")]
        if MANIFEST not in names:
            raise DumpError(f"This is not a dump of a Vaza archive: it has no {MANIFEST}.")
        # The manifest is read first, since a newer format may differ in anything else.
        self.manifest = Manifest.from_json(self._read_whole(MANIFEST, limits.MAX_MANIFEST_BYTES))
        for name in names:
            if not is_safe_path(name):
                raise DamagedError(f"the path {name!r} would leave its folder")
        if SUMS not in names:
            raise DamagedError(f"{SUMS} is missing")
        sums_size = sum(len(name.encode()) + _SUMS_LINE_OVERHEAD for name in names)
        lines = self._read_whole(SUMS, sums_size + CHUNK_SIZE).decode(errors="replace").splitlines()
        self._sums = {line[66:]: line[:64] for line in lines}
        self.files = [name.removeprefix(FILES) for name in self._sums if name.startswith(FILES)]
        table_members = [MANIFEST, *map(table_member, self.manifest.tables)]
        expected = {*table_members, *(FILES + name for name in self.files)}
        if missing := expected - set(names):
            raise DamagedError(f"{min(missing)!r} is missing")
        if unlisted := set(names) - (expected & set(self._sums)) - {SUMS}:
            raise DamagedError(f"{min(unlisted)!r} is not listed in it")
        # PostgreSQL keeps the rows on a disk of its own.
        on_this_disk = expected if connection.vendor == "sqlite" else expected - set(table_members)
        limits.check_free_space(sum(zip_file.getinfo(name).file_size for name in on_this_disk))
        for name in table_members:
            for _ in self.chunks(name):
                pass

    def chunks(self, name: str) -> Iterator[bytes]:
        digest = hashlib.sha256()
        for chunk in self._unverified_chunks(name):
            digest.update(chunk)
            yield chunk
        if digest.hexdigest() != self._sums[name]:
            raise DamagedError(f"{name} does not match its checksum")

    def batches(self, table: str) -> Iterator[list[bytes]]:
        """The lines of a table, about a megabyte at a time."""
        name = table_member(table)
        lines, size = [], 0
        with self._open(name) as member:
            bounded_lines = iter(lambda: member.readline(limits.MAX_LINE_BYTES + 1), b"")
            for number, line in enumerate(bounded_lines, 1):
                limits.check_line(line, name, number)
                lines.append(line)
                size += len(line)
                if size >= CHUNK_SIZE:
                    yield lines
                    lines, size = [], 0
        if lines:
            yield lines

    def _read_whole(self, name: str, limit: int) -> bytes:
        """Read a small member. zipfile never returns more than the declared size checked here."""
        if self._zip_file.getinfo(name).file_size > limit:
            raise DumpError(f"The dump’s {name} is over the limit of {limit:,} bytes.")
        return b"".join(self._unverified_chunks(name))

    def _unverified_chunks(self, name: str) -> Iterator[bytes]:
        with self._open(name) as member:
            while chunk := member.read(CHUNK_SIZE):
                yield chunk

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        # zipfile unpacks the other methods with no bound on memory.
        if self._zip_file.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise DumpError(f"{name} is not compressed with Deflate. Zip the dump again with it.")
        try:
            with self._zip_file.open(name) as member:
                yield member
        except _ZIP_ERRORS as error:
            raise DamagedError(f"{name} cannot be read ({error})") from None


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise DumpError(f"{path} cannot be read: {error.strerror}.") from None
    with file:
        try:
            zip_file = ZipFile(file)
        except _ZIP_ERRORS:
            zip_file = None
        except MemoryError:
            raise DumpError(f"{path} lists more members than fit in memory.") from None
        # In a dump that is cut short, zipfile may find a stored zip file, such as a release.
        if zip_file is None or all(each.header_offset for each in zip_file.infolist()):
            raise DumpError(f"{path} is not a zip file, or is damaged or cut short.")
        yield Reader(zip_file)
