"""Reading a text file, however it was saved."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import chardet

from sources.records.untrusted.combining_marks import check_combining_marks

MAX_BYTES = 10_000_000
#: What chardet chooses among, each with its name in a notice. Unicode needs no notice.
#: With the Central European encodings as well, it misreads short Western files.
_LIKELY = {
    **dict.fromkeys(("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"), ""),
    "cp1252": "Windows-1252",
    "iso8859-1": "Latin-1",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1256": "Arabic (Windows-1256)",
    "big5hkscs": "Traditional Chinese (Big5)",
    "gb18030": "Simplified Chinese (GB18030)",
    "cp932": "Japanese (Shift JIS)",
}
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
    names_its_own: bool = False,
) -> TextFile:
    """Decode as `encoding`, or else as chardet finds. Raises `UnreadableError`.

    Markup that `names_its_own` encoding may be in any, since chardet reads the declaration.
    """
    if len(data) > most_bytes:
        raise UnreadableError(f"{name} is over the limit of {most_bytes // 1_000_000} MB.")
    for opening, kind in _NOT_TEXT.items():
        if data.startswith(opening):
            raise UnreadableError(f"{name} is {kind}. Save it as plain text first.")
    used = encoding or _detect(data, names_its_own)
    try:
        text = data.decode(used)
    except LookupError:
        raise UnreadableError(f"There is no text encoding called {used}.") from None
    except UnicodeDecodeError as error:
        raise UnreadableError(f"{name} is not text in {used}: see byte {error.start}.") from None
    if "\0" in text:
        raise UnreadableError(f"{name} holds NUL bytes, so it is not text in {used}.")
    try:
        check_combining_marks(text)
    except ValueError as error:
        raise UnreadableError(f"{name} cannot be used. {error}") from None
    guess = "" if encoding or text.isascii() else _LIKELY.get(used, used)
    notice = guess and f"{name} is not UTF-8, so it was read as {guess}."
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return TextFile(unicodedata.normalize("NFC", text), notice)


def _detect(data: bytes, names_its_own: bool) -> str:
    """chardet names no encoding for what looks binary. Decoding that then shows where it fails."""
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=None if names_its_own else _LIKELY,
        prefer_superset=True,
        compat_names=False,
    )
    return found["encoding"] or "utf-8"
