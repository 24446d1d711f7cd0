"""Looking into a file of any size, a little at a time."""

import os
from typing import IO


class Peek:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        file.seek(0, os.SEEK_END)
        self.size = file.tell()

    def at(self, start: int, length: int) -> bytes:
        self._file.seek(min(start, self.size))
        return self._file.read(length)

    def last(self, length: int) -> bytes:
        return self.at(max(self.size - length, 0), length)
