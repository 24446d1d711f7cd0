"""Folding text for search and sorting: lower-case ASCII letters and digits, in spaced words."""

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
    for match in _WORD.finditer(text):
        if word := _plain(match[0]):
            yield word, *match.span()


def folded(text: str) -> str:
    return " ".join(filter(None, map(_plain, _WORD.findall(text))))
