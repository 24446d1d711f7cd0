"""Reading a text file, however it was saved."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from sources.records.untrusted.combining_marks import check_combining_marks

MAX_BYTES = 10_000_000
# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a Word, EPUB or zip file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"{\\rtf": "an RTF file",
}


class UnreadableError(ValueError):
    pass


@dataclass(frozen=True)
class TextFile:
    """`text` is in NFC with plain line ends. `notice` says if the encoding was a guess."""

    text: str
    notice: str = ""

    @property
    def sample(self) -> str:
        """If the encoding was a guess, the words about the first letter that depends on it."""
        doubtful = self.notice and re.search("[^\0-\x7f]", self.text)
        return self.text[max(doubtful.start() - 60, 0) : doubtful.end() + 60] if doubtful else ""


def read_text(path: Path, encoding: str | None = None) -> TextFile:
    return decode_text(read_bytes(path, MAX_BYTES), str(path), encoding)


def read_bytes(path: Path, most_bytes: int) -> bytes:
    """One byte more than the limit is read, to show that a file is over it."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise UnreadableError(f"{path} cannot be read: {error.strerror}.") from None


def decode_text(
    data: bytes,
    name: str,
    encoding: str | None = None,
    most_bytes: int = MAX_BYTES,
    declared: str | None = None,
) -> TextFile:
    """Go by `encoding`, or else by a byte-order mark, or else try UTF-8 and Windows-1252.

    An encoding that the file itself has `declared` is tried in place of Windows-1252.
    """
    if len(data) > most_bytes:
        raise UnreadableError(f"{name} is over the limit of {most_bytes // 1_000_000} MB.")
    for opening, kind in _NOT_TEXT.items():
        if data.startswith(opening):
            raise UnreadableError(f"{name} is {kind}. Save it as plain text first.")
    encoding = encoding or next((each for mark, each in _MARKS if data.startswith(mark)), None)
    notice = ""
    if encoding is None and not _is_utf8(data):
        encoding = declared or "cp1252"
        notice = "" if declared else f"{name} is not UTF-8, so it was read as Windows-1252."
    try:
        text = data.decode(encoding or "utf-8")
    except LookupError:
        raise UnreadableError(f"There is no text encoding called {encoding}.") from None
    except UnicodeDecodeError as error:
        tried = "UTF-8 or Windows-1252" if notice else encoding
        raise UnreadableError(f"{name} is not text in {tried}: see byte {error.start}.") from None
    if "\0" in text:
        raise UnreadableError(f"{name} holds NUL bytes: it is not text, or is UTF-16 with no mark.")
    try:
        check_combining_marks(text)
    except ValueError as error:
        raise UnreadableError(f"{name} cannot be used. {error}") from None
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return TextFile(unicodedata.normalize("NFC", text), notice)


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
