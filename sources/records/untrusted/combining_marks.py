"""A bound on runs of combining marks, to be checked before text from outside is normalized.

`unicodedata.normalize` sorts each run in quadratic time, during which no other thread runs. Django
calls it too, in `slugify` and `Truncator`.
"""

import unicodedata
from functools import cache

#: Unicode's Stream-Safe Text Format allows 30, as more than any language needs.
MAX_RUN = 100
#: The planes above hold ideographs, tags and private characters.
_END_OF_SCRIPTS = 0x20000
_ANY_MARK = "\N{COMBINING GRAVE ACCENT}"


def check_combining_marks(text: str) -> None:
    """Raise `ValueError` if a run of combining marks is too long."""
    if len(text) <= MAX_RUN or text.isascii():
        return
    if _ANY_MARK * (MAX_RUN + 1) in text.translate(_marks_made_alike()):
        raise ValueError(f"It has more than {MAX_RUN} accents or other combining marks in a row.")


@cache
def _marks_made_alike() -> dict[int, str]:
    """Some characters, such as Tibetan vowel signs, become marks only when decomposed."""
    return {
        code: _ANY_MARK
        for code in range(_END_OF_SCRIPTS)
        if unicodedata.combining(unicodedata.normalize("NFKD", chr(code))[0])
    }
