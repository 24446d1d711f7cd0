"""An error or notice about a line of an imported file."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Problem:
    """An error stops the import; a notice does not. Line 0 is the file as a whole."""

    line: int
    level: Literal["error", "notice"]
    message: str

    @classmethod
    def error(cls, line: int, message: str) -> "Problem":
        return cls(line, "error", message)

    @classmethod
    def notice(cls, line: int, message: str) -> "Problem":
        return cls(line, "notice", message)

    @property
    def is_error(self) -> bool:
        return self.level == "error"


def quoted(value: object) -> str:
    """The start of a value in quotation marks, on one line and with no control character."""
    words = " ".join(str(value)[:200].split())
    plain = "".join(sign if sign.isprintable() else "\ufffd" for sign in words)
    return f"“{plain[:79]}…”" if len(plain) > 80 else f"“{plain}”"
