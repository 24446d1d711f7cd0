"""Invented words, so that copies of a record do not all read alike."""

from itertools import accumulate
from random import Random

SYLLABLES = [first + vowel for first in "bcdfghjklmnprstvz" for vowel in "aeiou"]
VOCABULARY = 30_000
SHARE_REPLACED = 0.3


class Words:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._vocabulary = [self.name().lower() for _ in range(VOCABULARY)]
        # As in a real language, the nth commonest word is about 1/n as common as the first.
        self._weights = list(accumulate(1 / rank for rank in range(10, VOCABULARY + 10)))

    def name(self) -> str:
        return "".join(self.rng.choices(SYLLABLES, k=self.rng.randint(3, 4))).capitalize()

    def varied(self, prose: str) -> str:
        words = prose.split(" ") if prose else []
        others = self.rng.choices(self._vocabulary, cum_weights=self._weights, k=len(words))
        return " ".join(
            other if self.rng.random() < SHARE_REPLACED else word
            for word, other in zip(words, others, strict=True)
        )
