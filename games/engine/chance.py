"""Chance that is the same on every Python, compiled or not.

The generator is xoshiro128** (Blackman and Vigna), whose 32-bit steps never overflow an `i64`.
Stored game records depend on every detail of this file.
"""

from hashlib import sha256
from typing import Final

from mypy_extensions import i64

from games.engine.cards import PACK_SIZE, Card, Cards, count, first_of, holds

_WORD: Final = 0xFFFFFFFF
_SPAN: Final = 0x100000000


def _rotated(word: i64, places: i64) -> i64:
    return ((word << places) & _WORD) | (word >> (32 - places))


class Generator:
    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def word(self) -> i64:
        result = (_rotated((self.b * 5) & _WORD, 7) * 9) & _WORD
        shifted = (self.b << 9) & _WORD
        self.c = self.c ^ self.a
        self.d = self.d ^ self.b
        self.b = self.b ^ self.c
        self.a = self.a ^ self.d
        self.c = self.c ^ shifted
        self.d = _rotated(self.d, 11)
        return result

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound - 1`, each equally likely."""
        span: i64 = _SPAN
        fair = span - span % bound
        word = self.word()
        while word >= fair:
            word = self.word()
        return word % bound

    def one_of(self, cards: Cards) -> Card:
        """The card at a random place in `spread(cards)`."""
        for _ in range(self.below(count(cards))):
            cards &= cards - 1
        return first_of(cards)

    def shuffle(self, items: list[i64]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1


def stream(seed: int, purpose: str, number: int) -> Generator:
    """A generator that depends on these three alone, so no use of chance disturbs another."""
    digest = sha256(f"{seed}:{purpose}:{number}".encode()).digest()
    a, b, c, d = [int.from_bytes(digest[at : at + 4], "big") for at in (0, 4, 8, 12)]
    return Generator(a, b, c, d)


def shuffled(pack: Cards, seed: int, number: int, copies: int = 1) -> list[Card]:
    """Shuffle `number` of a match, top card first, of so many copies of the pack.

    All 52 cards are shuffled before the unused ones are dropped, so that variants with
    different packs can be played on the same deals.
    """
    cards: list[Card] = [place % PACK_SIZE for place in range(PACK_SIZE * copies)]
    stream(seed, "shuffle", number).shuffle(cards)
    return [card for card in cards if holds(pack, card)]
