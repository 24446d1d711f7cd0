"""Chance that is the same on every Python, compiled or not.

The generator is xoshiro128** (Blackman and Vigna), whose 32-bit steps never overflow an `i64`.
Stored game records depend on every detail of this file.
"""

from hashlib import sha256
from typing import Final, TypeVar, cast

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import (
    FULL_PACK,
    PACK_SIZE,
    Card,
    Cards,
    count,
    first_of,
    spread,
    without_first,
)

_WORD: Final = 0xFFFFFFFF
_SPAN: Final = 0x100000000
_IN_ORDER: Final[list[Card]] = [card for card in range(PACK_SIZE)]  # noqa: C416
#: Copying a hash that has read nothing is quicker than starting one.
_new_hash: Final = sha256().copy

Item = TypeVar("Item")


def _rotated(word: i64, places: i64) -> i64:
    return (word << places | word >> (32 - places)) & _WORD


@mypyc_attr(acyclic=True)
class Generator:
    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def word(self) -> i64:
        a, b = self.a, self.b
        c, d = self.c ^ a, self.d ^ b
        self.a, self.b = a ^ d, b ^ c
        self.c, self.d = c ^ ((b << 9) & _WORD), _rotated(d, 11)
        return (_rotated((b * 5) & _WORD, 7) * 9) & _WORD

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound - 1`, each equally likely."""
        span: i64 = _SPAN
        while True:
            word = self.word()
            # The first test only spares the second its division.
            if word <= span - bound or word < span - span % bound:
                return word % bound

    def one_of(self, cards: Cards) -> Card:
        """The card at a random place in `spread(cards)`."""
        skipped = self.below(count(cards))
        # The first few are skipped with no branch, which the processor would seldom foresee.
        cards &= cards - i64(skipped > 0)
        cards &= cards - i64(skipped > 1)
        cards &= cards - i64(skipped > 2)
        for _further in range(skipped - 3):
            cards = without_first(cards)
        return first_of(cards)

    def shuffle(self, items: list[Item]) -> None:
        last = i64(len(items)) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1


def stream(seed: int, purpose: str, number: int) -> Generator:
    """A generator that depends on these three alone, so no use of chance disturbs another."""
    hashed = _new_hash()
    hashed.update(b"%d:%b:%d" % (seed, purpose.encode(), number))
    digest = hashed.digest()
    return Generator(_word(digest, 0), _word(digest, 4), _word(digest, 8), _word(digest, 12))


def _word(digest: bytes, start: i64) -> i64:
    """Four bytes, the highest first."""
    word: i64 = 0
    for at in range(start, start + 4):
        byte: i64 = digest[at]
        word = word << 8 | byte
    return word


def shuffled(pack: Cards, seed: int, number: int, copies: int = 1) -> list[Card]:
    """Shuffle `number` of a match, top card first, of so many copies of the pack.

    All 52 suited cards are shuffled before the unused ones are dropped, so that variants with
    different packs can be played on the same deals.
    """
    cards = _IN_ORDER * copies
    if pack > FULL_PACK:
        cards += spread(pack & ~FULL_PACK) * copies
    chance = stream(seed, "shuffle", number)
    if pack == FULL_PACK:
        chance.shuffle(cards)
    else:
        _shuffle_keeping(pack, cards, chance)
    return cards


def _shuffle_keeping(pack: Cards, cards: list[Card], chance: Generator) -> None:
    """`shuffle` and the dropping of cards in one pass, from the bottom card up."""
    # Compiled, a number that is moved as an object is not made again.
    places = cast("list[object]", cards)
    unsettled: i64 = len(cards)
    dropped = unsettled
    while unsettled:
        other = chance.below(unsettled)
        card = places[other]
        unsettled -= 1
        places[other] = places[unsettled]
        # A card that is not kept is overwritten by the next.
        places[dropped - 1] = card
        dropped -= (pack >> cast("Card", card)) & 1
    del cards[:dropped]
