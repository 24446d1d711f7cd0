"""Anchors: a way to find a passage in any copy of a work without keeping its words.

An anchor is written `LENGTH:HASH@HINT`: the number of words, the first twelve hexadecimal digits
of the SHA-256 of those words folded and run together, and how many words came before them.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import accumulate

from django.core.exceptions import ValidationError

MOST_WORDS = 150

_MARK = re.compile(r"\[\[.{0,80}?\]\]", re.DOTALL)
_UNSEEN = "\u2060"
_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W_{_IDEOGRAPH}\u02b0-\u02ff][\u0300-\u036f]*"
# A word runs on over an apostrophe, a page mark, or a hyphen that may have ended a line.
_JOINER = rf"['’‘`\u02b0-\u02ff]|[-‐‑\u00ad][\s{_UNSEEN}]*|[\u200b-\u200d{_UNSEEN}]+"
_WORD = re.compile(rf"[{_IDEOGRAPH}]|(?:{_LETTER})+(?:(?:{_JOINER})(?:{_LETTER})+)*")
_OPENING = "\"'“‘(["
_CLOSING = "\"'”’)].,;:!?"


@dataclass(frozen=True)
class Anchor:
    length: int
    digest: str
    hint: int

    def __str__(self) -> str:
        return f"{self.length}:{self.digest}@{self.hint}"

    @classmethod
    def read(cls, text: str) -> "Anchor":
        found = re.fullmatch(r"([1-9][0-9]{0,2}):([0-9a-f]{12})@([0-9]{1,9})", text)
        if not found:
            raise ValidationError("An anchor is like 23:9f2c4e1ab0d3@4120; make_anchor makes one.")
        return cls(int(found[1]), found[2], int(found[3]))


def valid_anchor(text: str) -> None:
    Anchor.read(text)


def fold(word: str) -> str:
    """Without case, diacritics or punctuation."""
    plain = unicodedata.normalize("NFKD", word.casefold())
    return "".join(c for c in plain if c.isalnum() and unicodedata.category(c) != "Lm")


class Words:
    """A text as a run of folded words, each with its place in the text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._unmarked = _MARK.sub(lambda mark: _UNSEEN * len(mark[0]), text)
        found = list(_WORD.finditer(self._unmarked))
        self.spans = [word.span() for word in found]
        self.folded = [fold(word[0]) for word in found]
        encoded = [word.encode() for word in self.folded]
        self._run = b"".join(encoded)
        self._offsets = [0, *accumulate(map(len, encoded))]

    def anchor(self, first_words: str, last_words: str) -> Anchor:
        """The anchor from the one place with `first_words` to the next `last_words`."""
        starts = list(self._places(first_words))
        if len(starts) != 1:
            trouble = f"occur {len(starts)} times: give more of them" if starts else "are not there"
            raise ValueError(f"The first words “{first_words}” {trouble}.")
        start, size = starts[0], len(Words(last_words).folded)
        ends = (at + size for at in self._places(last_words) if at >= start)
        end = next(ends, None)
        if end is None:
            raise ValueError(f"The last words “{last_words}” do not follow the first words.")
        if end - start > MOST_WORDS:
            raise ValueError(
                f"That is {end - start} words; an anchor covers at most {MOST_WORDS}. "
                "Choose the sentence or two that make the point."
            )
        return Anchor(end - start, self._digest(start, end), start)

    def locate(self, anchors: Iterable[Anchor]) -> dict[Anchor, tuple[int, int]]:
        """The span of text that each anchor covers, for those that are found.

        The search starts at the hint, moved by as much as the last anchor was, so that a
        chapter is found quickly in a whole book and repeated words in the right place.
        """
        spans = {}
        drift = 0
        for anchor in sorted(set(anchors), key=lambda anchor: (anchor.hint, anchor.length)):
            for start in _outward(anchor.hint + drift, len(self.folded) - anchor.length):
                if self._digest(start, start + anchor.length) == anchor.digest:
                    spans[anchor] = self._span(start, start + anchor.length)
                    drift = start - anchor.hint
                    break
        return spans

    def reading(self, start: int, end: int) -> str:
        """A span as it is shown: on one line, without the marks."""
        return " ".join(self._unmarked[start:end].replace(_UNSEEN, "").split())

    def _digest(self, start: int, end: int) -> str:
        return sha256(self._run[self._offsets[start] : self._offsets[end]]).hexdigest()[:12]

    def _places(self, phrase: str) -> Iterator[int]:
        wanted = Words(phrase).folded
        for at in range(len(self.folded) if wanted else 0):
            if self.folded[at : at + len(wanted)] == wanted:
                yield at

    def _span(self, first_word: int, end_word: int) -> tuple[int, int]:
        start, end = self.spans[first_word][0], self.spans[end_word - 1][1]
        while start and self._unmarked[start - 1] in _OPENING:
            start -= 1
        while end < len(self.text) and self._unmarked[end] in _CLOSING:
            end += 1
        return start, end


def _outward(middle: int, last: int) -> Iterator[int]:
    """0 to `last`, nearest to `middle` first."""
    middle = max(0, min(middle, last))
    for distance in range(last + 1):
        if middle + distance <= last:
            yield middle + distance
        if distance and middle - distance >= 0:
            yield middle - distance
