"""HTTP range requests (RFC 9110, section 14)."""

import io
import os
import re
from typing import IO

# A longer number lies beyond any file, and Python refuses to read a very long one.
_ONE_RANGE = re.compile(r"bytes=([0-9]{0,30})-([0-9]{0,30})", re.IGNORECASE)


def parse_range(header: str, size: int) -> range | None:
    """Return the bytes that a `Range` header asks for: an empty range if they lie beyond the file.

    Return `None` if the header is to be ignored, as one with several ranges is.
    """
    match = _ONE_RANGE.fullmatch(header.strip())
    if match is None or not any(match.groups()):
        return None
    first, last = match.groups()
    if not first:
        return range(max(size - int(last), 0), size)
    if last and int(last) < int(first):
        return None
    return range(min(int(first), size), min(int(last) + 1, size) if last else size)


class Window(io.IOBase):
    """A file object over a range of a file, which a server can send without tying up a thread."""

    def __init__(self, file: IO[bytes], part: range) -> None:
        self._file, self._part = file, part
        file.seek(part.start)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._file.tell() - self._part.start

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        origin = {os.SEEK_SET: 0, os.SEEK_CUR: self.tell(), os.SEEK_END: len(self._part)}[whence]
        self._file.seek(self._part.start + origin + offset)
        return self.tell()

    def read(self, size: int = -1) -> bytes:
        left = max(len(self._part) - self.tell(), 0)
        return self._file.read(left if size < 0 else min(size, left))

    def close(self) -> None:
        self._file.close()
        super().close()
