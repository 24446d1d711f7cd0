"""Cards as small numbers, and sets of cards as bit masks.

Every pack is a choice from four suits of thirteen ranks, and eleven extra cards of no suit, such as
a joker. How they are drawn and named is no concern of the engine.
"""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

Card = i64
Cards = i64

RANKS: Final = "A23456789TJQK"
SUITS: Final = "SHDC"
PACK_SIZE: Final = 52
EXTRA_CARDS: Final = 11
CARD_KINDS: Final = 63
#: Both the rank and the suit of an extra card.
EXTRA: Final = "X"
NO_CARD: Final = -1
NO_CARDS: Final = 0
FULL_PACK: Final = 0xFFFFFFFFFFFFF
EVERY_CARD: Final = 0x7FFFFFFFFFFFFFFF
_EXTRA_NUMBERS: Final = "123456789AB"
_SPADES: Final = 0x1FFF
_ACES: Final = 0x8004002001


def rank_of(card: Card) -> str:
    return RANKS[card % 13] if card < PACK_SIZE else EXTRA


def suit_of(card: Card) -> str:
    return SUITS[card // 13] if card < PACK_SIZE else EXTRA


def code_of(card: Card) -> str:
    if card >= PACK_SIZE:
        return EXTRA + _EXTRA_NUMBERS[card - PACK_SIZE]
    return rank_of(card) + suit_of(card)


def only(card: Card) -> Cards:
    one: Cards = 1
    return one << card


def holds(cards: Cards, card: Card) -> bool:
    return (cards >> card) & 1 == 1


def whole_suit(card: Card) -> Cards:
    """Every card of this card's suit."""
    spades: Cards = _SPADES
    return (spades << (card // 13 * 13)) & EVERY_CARD


def of_ranks(ranks: Iterable[str]) -> Cards:
    aces: Cards = _ACES
    cards: Cards = NO_CARDS
    for rank in ranks:
        place: i64 = RANKS.index(rank)
        cards |= aces << place
    return cards


def pack_without(ranks: Iterable[str]) -> Cards:
    return ~of_ranks(ranks) & FULL_PACK


def pack_of(suits: Iterable[str], ranks: Iterable[str], extra: i64) -> Cards:
    cards: Cards = (only(extra) - 1) << PACK_SIZE
    for suit in suits:
        cards |= whole_suit(SUITS.index(suit) * 13) & of_ranks(ranks)
    return cards


def gathered(cards: Iterable[Card]) -> Cards:
    together: Cards = NO_CARDS
    # Compiled, a list is read without an iterator.
    singly: list[Card] = cards if isinstance(cards, list) else list(cards)
    for card in singly:
        together |= only(card)
    return together


def first_of(cards: Cards) -> Card:
    """The one that `spread` puts first."""
    if not cards:
        return NO_CARD
    # Halved and masked, it is plainly a small `int`, so the compiler leaves out the large ones.
    return int(((cards & -cards) >> 1) & (EVERY_CARD >> 1)).bit_length()


def without_first(cards: Cards) -> Cards:
    return cards & (cards - 1)


def spread(cards: Cards) -> list[Card]:
    """The cards of a set one by one: spades to clubs, ace to king."""
    singly: list[Card] = []
    while cards:
        singly.append(first_of(cards))
        cards = without_first(cards)
    return singly


def count(cards: Cards) -> i64:
    """Adds the bits in twos, fours and so on, since `int.bit_count` is slow when compiled."""
    twos: i64 = 0x5555555555555555
    fours: i64 = 0x3333333333333333
    eights: i64 = 0x0F0F0F0F0F0F0F0F
    cards -= (cards >> 1) & twos
    cards = (cards & fours) + ((cards >> 2) & fours)
    cards = (cards + (cards >> 4)) & eights
    cards += cards >> 8
    cards += cards >> 16
    return (cards + (cards >> 32)) & 0x7F


def codes_of(cards: Iterable[Card]) -> list[str]:
    return [code_of(card) for card in cards]
