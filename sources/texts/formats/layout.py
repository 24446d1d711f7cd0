"""The marks that a converted text has, and its layout in lines and paragraphs."""

import re
from collections.abc import Iterable

ILLEGIBLE = "[[illegible]]"
#: Stand-ins for the breaks that markup makes, since its own line ends mean only a space.
LINE, PARAGRAPH, CELL = "\u2028", "\u2029", "\x1f"


class FormatError(ValueError):
    """Why a file cannot be converted, in words that follow its name: “is encrypted.”"""


def mark(words: str) -> str:
    """Words that anchors and quotations pass over."""
    bare = " ".join(re.sub(r"[][]", "", words).split())
    return f"[[{bare[:80]}]]"


def page_mark(label: str) -> str:
    return mark(f"p. {label}")


def laid_out(pieces: Iterable[str]) -> str:
    """The text with single spaces, and a blank line between paragraphs."""
    paragraphs = (
        "\n".join(filter(None, map(_line, paragraph.split(LINE))))
        for paragraph in "".join(pieces).split(PARAGRAPH)
    )
    return "\n\n".join(filter(None, paragraphs))


def _line(text: str) -> str:
    return " | ".join(filter(None, (" ".join(cell.split()) for cell in text.split(CELL))))
