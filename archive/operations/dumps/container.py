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
PIECE = 1 << 20
#: In a line of `SUMS`: a checksum, two spaces and a line ending of either kind.
_BYTES_BESIDE_A_NAME = 68
#: All that zipfile raises for a broken file, such as a `RuntimeError` for a wrong flag.
_BROKEN = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)


def table_member(table: str) -> str:
    return f"tables/{table}.jsonl"


def stays_inside(name: str) -> bool:
    """Whether a path names something within its folder, on any system."""
    plain = name.isprintable() and not set(name) & set("\\:")
    return plain and all(part.strip(". ") for part in name.split("/"))


class Writer:
    def __init__(self, members: ZipFile) -> None:
        self._members = members
        self._sums: dict[str, str] = {}

    def add(self, name: str, pieces: Iterable[bytes]) -> None:
        info = ZipInfo(name, time.gmtime()[:6])
        info.external_attr = 0o100600 << 16
        # Recordings and pictures are compressed already.
        info.compress_type = ZIP_STORED if name.startswith(FILES) else ZIP_DEFLATED
        digest = hashlib.sha256()
        with self._members.open(info, "w", force_zip64=True) as member:
            for piece in pieces:
                digest.update(piece)
                member.write(piece)
        self._sums[name] = digest.hexdigest()

    def add_sums(self) -> None:
        self.add(SUMS, [f"{digest}  {name}\n".encode() for name, digest in self._sums.items()])


@contextmanager
def writing(file: IO[bytes]) -> Iterator[Writer]:
    with ZipFile(file, "w") as members:
        writer = Writer(members)
        yield writer
        writer.add_sums()


class Reader:
    """A dump whose manifest and tables are whole. Each file is checked as it is read."""

    def __init__(self, members: ZipFile) -> None:
        self._members = members
        names = [name for name in members.namelist() if not name.endswith("/")]
        if MANIFEST not in names:
            raise DumpError(f"This is not a dump of a Vaza archive: it has no {MANIFEST}.")
        # First, since a newer format may differ in anything else.
        self.manifest = Manifest.from_json(self._whole(MANIFEST, limits.MAX_MANIFEST_BYTES))
        for name in names:
            if not stays_inside(name):
                raise DamagedError(f"the path {name!r} would leave its folder")
        if SUMS not in names:
            raise DamagedError(f"{SUMS} is missing")
        a_line_each = sum(len(name.encode()) + _BYTES_BESIDE_A_NAME for name in names)
        lines = self._whole(SUMS, a_line_each + PIECE).decode(errors="replace").splitlines()
        self._sums = {line[66:]: line[:64] for line in lines}
        self.files = [name.removeprefix(FILES) for name in self._sums if name.startswith(FILES)]
        own = [MANIFEST, *map(table_member, self.manifest.tables)]
        expected = {*own, *(FILES + name for name in self.files)}
        if missing := expected - set(names):
            raise DamagedError(f"{min(missing)!r} is missing")
        if unlisted := set(names) - (expected & set(self._sums)) - {SUMS}:
            raise DamagedError(f"{min(unlisted)!r} is not listed in it")
        # PostgreSQL keeps the rows on a disk of its own.
        on_this_disk = expected if connection.vendor == "sqlite" else expected - set(own)
        limits.check_free_space(sum(members.getinfo(name).file_size for name in on_this_disk))
        for name in own:
            for _ in self.pieces(name):
                pass

    def pieces(self, name: str) -> Iterator[bytes]:
        digest = hashlib.sha256()
        for piece in self._unchecked(name):
            digest.update(piece)
            yield piece
        if digest.hexdigest() != self._sums[name]:
            raise DamagedError(f"{name} does not match its checksum")

    def batches(self, table: str) -> Iterator[list[bytes]]:
        """The lines of a table, about a megabyte at a time."""
        name = table_member(table)
        lines, size = [], 0
        with self._opened(name) as member:
            bounded_lines = iter(lambda: member.readline(limits.MAX_LINE_BYTES + 1), b"")
            for number, line in enumerate(bounded_lines, 1):
                limits.check_line(line, name, number)
                lines.append(line)
                size += len(line)
                if size >= PIECE:
                    yield lines
                    lines, size = [], 0
        if lines:
            yield lines

    def _whole(self, name: str, limit: int) -> bytes:
        """zipfile gives no more of a member than the size that is declared for it."""
        if self._members.getinfo(name).file_size > limit:
            raise DumpError(f"The dump’s {name} is over the limit of {limit:,} bytes.")
        return b"".join(self._unchecked(name))

    def _unchecked(self, name: str) -> Iterator[bytes]:
        with self._opened(name) as member:
            while piece := member.read(PIECE):
                yield piece

    @contextmanager
    def _opened(self, name: str) -> Iterator[IO[bytes]]:
        # zipfile unpacks the other methods with no bound on memory.
        if self._members.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise DumpError(f"{name} is not compressed with Deflate. Zip the dump again with it.")
        try:
            with self._members.open(name) as member:
                yield member
        except _BROKEN as error:
            raise DamagedError(f"{name} cannot be read ({error})") from None


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise DumpError(f"{path} cannot be read: {error.strerror}.") from None
    with file:
        try:
            members = ZipFile(file)
        except _BROKEN:
            members = None
        except MemoryError:
            raise DumpError(f"{path} lists more members than fit in memory.") from None
        # In a dump that is cut short, zipfile may find a stored zip file, such as a release.
        if members is None or all(each.header_offset for each in members.infolist()):
            raise DumpError(f"{path} is not a zip file, or is damaged or cut short.")
        yield Reader(members)
