"""Anchors: a way to find a passage in any copy of a work without keeping its words.

An anchor is written `LENGTH:HASH@HINT`: the number of words, the first twelve hexadecimal digits
of the SHA-256 of those words folded and run together, and how many words came before them.

Anchors are stored, so how one is made cannot change. One that is not found in a copy as it stands
is looked for in the copy as other transcribers would have keyed it.
"""

import re
import unicodedata
from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from math import inf
from time import monotonic

from django.core.exceptions import ValidationError
from django.utils.text import Truncator

from sources.texts.digests import Digests

MAX_WORDS = 150
#: The most words that an anchor's three digits can count. A quotation's may have so many.
LONGEST_ANCHOR = 999
#: A start and an end, in code points of a text.
Span = tuple[int, int]

_MARK = re.compile(r"\[\[.{0,80}?\]\]", re.DOTALL)
_WORD_JOINER = "\u2060"
_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W_{_IDEOGRAPH}\u02b0-\u02ff][\u0300-\u036f]*"
# A word runs on over an apostrophe, a page mark, or a hyphen that may have ended a line.
_JOINER = rf"['’‘`\u02b0-\u02ff]|[-‐‑\u00ad][\s{_WORD_JOINER}]*|[\u200b-\u200d{_WORD_JOINER}]+"
_WORD = re.compile(rf"[{_IDEOGRAPH}]|(?:{_LETTER})+(?:(?:{_JOINER})(?:{_LETTER})+)*")
#: Marks for what a transcriber could not read, the Text Creation Partnership's among them.
_GAP = re.compile(
    r"\[{1,2}(?:illegible|illeg\.|unclear|gap)[^][]{0,40}\]{1,2}|\[(?:\?+|\.+|…|_+)\]"
    r"|[〈⟨<](?:◊+|…)[〉⟩>]|[•●◊\ufffd]+",
    re.IGNORECASE,
)
# “oe” is left as it is in does, goes, shoe and poet.
_DIGRAPH = re.compile("ae|oe(?=[bcdnu])")
_DOUBTFUL = re.compile(f"{_GAP.pattern}|{_DIGRAPH.pattern}|[æœǽǣ]", re.IGNORECASE)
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


@lru_cache(maxsize=50_000)
def fold(word: str) -> str:
    """A word without case, diacritics or punctuation."""
    plain = unicodedata.normalize("NFKD", word.casefold())
    return "".join(c for c in plain if c.isalnum() and unicodedata.category(c) != "Lm")


@lru_cache(maxsize=50_000)
def _fold_without_ligatures(word: str) -> str:
    """`fold` already opens the printer's ligatures, such as ﬁ, and reads the long s."""
    return fold(word).replace("æ", "ae").replace("œ", "oe")


@lru_cache(maxsize=50_000)
def _fold_with_ligatures(word: str) -> str:
    return _DIGRAPH.sub(lambda pair: "æ" if pair[0] == "ae" else "œ", fold(word))


def without_marks(text: str) -> str:
    """Replace each editorial mark, such as `[[p. 12]]`, by as many spaces."""
    return _blanked(_MARK, text, " ")


def _blanked(pattern: re.Pattern[str], text: str, filler: str = _WORD_JOINER) -> str:
    """Every position in the text stays what it was."""
    return pattern.sub(lambda mark: filler * len(mark[0]), text)


class Words:
    """A text as a sequence of folded words, each with its position in the text."""

    def __init__(self, text: str, folding: Callable[[str], str] = fold) -> None:
        self.text = text
        self._unmarked = _blanked(_MARK, text)
        self._starts, self._ends, self._offsets = array("I"), array("I"), array("I", [0])
        run = bytearray()
        for word in _WORD.finditer(self._unmarked):
            self._starts.append(word.start())
            self._ends.append(word.end())
            run += folding(word[0]).encode()
            self._offsets.append(len(run))
        self._run = bytes(run)
        self._digests = Digests(self._run, self._offsets)

    def __len__(self) -> int:
        return len(self._starts)

    def anchor(self, first_words: str, last_words: str, within: Span | None = None) -> Anchor:
        """The anchor from the one occurrence of `first_words` to the next `last_words`.

        If they occur several times, exactly one occurrence must begin `within` the span.
        """
        starts = [start for start, _ in self._occurrences(first_words)]
        near = [at for at in starts if within and within[0] <= self._starts[at] < within[1]]
        if len(near or starts) != 1:
            problem = f"occur {len(starts)} times: give more of them" if starts else "are not there"
            which = "words" if first_words == last_words else "first words"
            raise ValueError(f"The {which} “{_truncated(first_words)}” {problem}.")
        start = (near or starts)[0]
        end = next((end for at, end in self._occurrences(last_words) if at >= start), None)
        if end is None:
            raise ValueError(
                f"The last words “{_truncated(last_words)}” do not follow the first words."
            )
        return self._anchor(start, end)

    def anchor_over(self, start: int, end: int, any_length: bool = False) -> Anchor:
        """The anchor of every word that lies in a span, wholly or in part."""
        first, after = bisect_right(self._ends, start), bisect_left(self._starts, end)
        if any_length:
            return Anchor(after - first, self._digests.of(first, after), first)
        return self._anchor(first, after)

    def count_before(self, at: int) -> int:
        """The number of words that begin before a position in the text."""
        return bisect_left(self._starts, at)

    def start_of(self, word: int) -> int:
        """The position of the word with this index, or else of the nearest word."""
        return self._starts[max(0, min(word, len(self) - 1))] if len(self) else 0

    def has(self, phrase: str) -> bool:
        return any(self._occurrences(phrase))

    def spans_of(self, phrase: str) -> list[Span]:
        """Each place that has these whole words, in order, with æ and œ keyed either way."""
        foldings = (fold, _fold_without_ligatures, _fold_with_ligatures)
        runs = {Words(phrase, folding)._run for folding in foldings}
        found = (each for run in runs for each in self._occurrences_of_run(run))
        return sorted((self._starts[start], self._ends[end - 1]) for start, end in found)

    def find(self, phrase: str) -> Iterator[Span]:
        """Marks such as `[[p. 12]]` that hold the phrase, then the words that begin with it."""
        if wanted := fold(phrase):
            yield from (
                mark.span() for mark in _MARK.finditer(self.text) if wanted in fold(mark[0])
            )
        for start, end in self._occurrences(phrase, unfinished=True):
            yield self._starts[start], self._ends[end - 1]

    def locate(self, anchors: Iterable[Anchor], seconds: float = inf) -> dict[Anchor, Span]:
        """The span of text that each anchor covers, for those that are found.

        The search starts at the hint, moved by as much as the last anchor was, so that a
        chapter is found quickly in a whole book and repeated words in the right place.
        Raises `TimeoutError` if it takes more than so many `seconds`.
        """
        wanted, deadline = set(anchors), monotonic() + seconds
        spans = self._locate(wanted, deadline)
        missing = wanted - spans.keys()
        candidates = defaultdict(list)
        for at, stretch in self._other_transcriptions() if missing else ():
            found = stretch._locate(missing, deadline, drift=-self.count_before(at))
            for anchor, (start, end) in found.items():
                distance = abs(self.count_before(at + start) - anchor.hint)
                candidates[anchor].append((distance, (at + start, at + end)))
        return spans | {anchor: min(found)[1] for anchor, found in candidates.items()}

    def _other_transcriptions(self) -> Iterator[tuple[int, "Words"]]:
        """Each doubtful stretch as others might have keyed it, with its position."""
        for start, end in self._doubtful_stretches:
            yield from ((start, words) for words in _rekeyed(self.text[start:end]))

    @cached_property
    def _doubtful_stretches(self) -> list[Span]:
        """All that lies within an anchor's length of an illegible letter or a ligature."""
        stretches: list[Span] = []
        for doubtful in _DOUBTFUL.finditer(self.text):
            word = self.count_before(doubtful.start())
            before, after = word - MAX_WORDS - 2, word + MAX_WORDS + 1
            start = self._ends[before] if before >= 0 else 0
            end = self._starts[after] if after < len(self) else len(self.text)
            if stretches and start <= stretches[-1][1]:
                start = stretches.pop()[0]
            stretches.append((start, end))
        return stretches

    def _locate(self, anchors: set[Anchor], deadline: float, drift: int = 0) -> dict[Anchor, Span]:
        wanted = sorted(anchors, key=lambda anchor: (anchor.hint, anchor.length))
        alike = defaultdict(set)
        for anchor in wanted:
            alike[anchor.length].add(anchor.digest)
        spans = {}
        for anchor in wanted:
            if monotonic() > deadline:
                raise TimeoutError
            length, hint = anchor.length, anchor.hint + drift
            start = self._digests.nearest(anchor.digest, length, hint, alike[length])
            if start is not None:
                spans[anchor] = self._span(start, start + length)
                drift = start - anchor.hint
        return spans

    def reading(self, start: int, end: int) -> str:
        """A span as it is shown: on one line, without the marks."""
        return " ".join(self._unmarked[start:end].replace(_WORD_JOINER, "").split())

    def _anchor(self, start: int, end: int) -> Anchor:
        if end <= start:
            raise ValueError("There is no word in that.")
        if end - start > MAX_WORDS:
            raise ValueError(
                f"That is {end - start} words; an anchor covers at most {MAX_WORDS}. "
                "Choose the sentence or two that make the point."
            )
        return Anchor(end - start, self._digests.of(start, end), start)

    def _occurrences(self, phrase: str, unfinished: bool = False) -> Iterator[tuple[int, int]]:
        """Yield the index of the first word of each occurrence, and of the word after its last."""
        return self._occurrences_of_run(Words(phrase)._run, unfinished)

    def _occurrences_of_run(
        self, wanted: bytes, unfinished: bool = False
    ) -> Iterator[tuple[int, int]]:
        at = -1
        while wanted and (at := self._run.find(wanted, at + 1)) >= 0:
            start = bisect_right(self._offsets, at) - 1
            end = bisect_left(self._offsets, at + len(wanted))
            is_whole = unfinished or self._offsets[end] == at + len(wanted)
            if self._offsets[start] == at and is_whole:
                yield start, end

    def _span(self, first_word: int, end_word: int) -> Span:
        start, end = self._starts[first_word], self._ends[end_word - 1]
        while start and self._unmarked[start - 1] in _OPENING:
            start -= 1
        while end < len(self.text) and self._unmarked[end] in _CLOSING:
            end += 1
        return start, end


def _rekeyed(text: str) -> Iterator[Words]:
    """The text with illegible letters inside words or between them, and æ and œ either way."""
    gaps = (text, _blanked(_GAP, text), _blanked(_GAP, text, " "))
    texts = dict.fromkeys(_blanked(_MARK, each) for each in gaps)
    vocabulary = set(text.split())
    foldings = [
        folding
        for folding in (_fold_without_ligatures, _fold_with_ligatures)
        if any(folding(word) != fold(word) for word in vocabulary)
    ]
    # The first is the text as it stands.
    return (Words(*each) for each in list(product(texts, [fold, *foldings]))[1:])


@lru_cache(maxsize=2)
def words_of(text: str) -> Words:
    """A cached `Words`, since a curator searches the same book at every keystroke."""
    return Words(text)


def _truncated(phrase: str) -> str:
    return Truncator(phrase).chars(60)
