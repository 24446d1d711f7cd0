"""The zip file that an EPUB or a Word document is."""

import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from sources.texts.formats.layout import FormatError

#: Of all the parts that are read. Pictures are not.
MAX_UNPACKED_BYTES = 50_000_000
_ENCRYPTED = 0x1
_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OSError, ValueError, zlib.error)


class Package:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = ZipFile(BytesIO(data))
        except _DAMAGE:
            raise FormatError("is damaged or incomplete: it cannot be unzipped.") from None
        self.names = set(self._zip.namelist())
        self._unpacked = 0

    def read(self, name: str) -> bytes:
        if name not in self.names:
            raise FormatError(f"is damaged: it lacks its part {name}.")
        part = self._zip.getinfo(name)
        if part.flag_bits & _ENCRYPTED:
            raise FormatError("is encrypted. Save a copy that needs no password.")
        self._unpacked += part.file_size
        if self._unpacked > MAX_UNPACKED_BYTES:
            raise FormatError(f"is over the limit of {MAX_UNPACKED_BYTES // 10**6} MB unzipped.")
        try:
            with self._zip.open(part) as file:
                # With a size, no more is inflated than the part declares.
                return file.read(part.file_size + 1)
        except _DAMAGE:
            raise FormatError(f"is damaged: its part {name} cannot be unzipped.") from None
