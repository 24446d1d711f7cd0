"""Text as it is searched and filed: small ASCII letters and digits, a space between words."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from anyascii import anyascii

_APOSTROPHES = "'’‘`´ʻʼʽʾʿ′"
_WORD = re.compile(rf"[^\W_]+(?:[{_APOSTROPHES}]?(?:[^\W_]|[\u0300-\u036f]))*")


@lru_cache(maxsize=20_000)
def _plain(word: str) -> str:
    if word.isascii() and word.isalnum():
        return word.lower()
    return re.sub("[^a-z0-9]", "", anyascii(unicodedata.normalize("NFC", word)).lower())


def folded_words(text: str) -> Iterator[tuple[str, int, int]]:
    """Each word without case, diacritics or apostrophes, with its start and end in the text."""
    for found in _WORD.finditer(text):
        if word := _plain(found[0]):
            yield word, *found.span()


def folded(text: str) -> str:
    return " ".join(filter(None, map(_plain, _WORD.findall(text))))
