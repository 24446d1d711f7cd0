"""A file to be imported, its size limit, and the import's options."""

from dataclasses import dataclass
from pathlib import Path

from sources.bibliography.readers.problems import Problem
from sources.records.untrusted.text_files import UnreadableError, decode_text

MAX_BYTES = 25_000_000
SIZE_LIMIT = f"{MAX_BYTES // 1_000_000} MB"


@dataclass(frozen=True)
class ImportOptions:
    """Options for how a file is read, and for the records that it adds."""

    drafts: bool = False
    encoding: str = ""
    sheet: str = ""
    not_seen: bool = False
    #: The slug of the record that the file adds to, if it is about one.
    owner: str = ""


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes

    @classmethod
    def at(cls, path: Path) -> "Upload":
        try:
            too_large = path.stat().st_size > MAX_BYTES
            with path.open("rb") as file:
                # A pipe has no size.
                data = b"" if too_large else file.read(MAX_BYTES + 1)
        except OSError as error:
            raise UnreadableError(f"{path} cannot be read: {error.strerror}.") from None
        if too_large or len(data) > MAX_BYTES:
            raise UnreadableError(too_large_message(str(path)))
        return cls(path.name.encode(errors="replace").decode(), data)

    def text(self, encoding: str, problems: list[Problem]) -> str:
        file = decode_text(self.data, self.name, encoding or None, MAX_BYTES)
        if not file.text.strip():
            raise UnreadableError(f"{self.name} is empty.")
        if file.notice:
            advice = "If its letters look wrong, name its encoding."
            problems.append(Problem.notice(0, f"{file.notice} {advice}"))
        return file.text


def too_large_message(name: str) -> str:
    return f"{name} is over the limit of {SIZE_LIMIT}. Divide it into parts."
