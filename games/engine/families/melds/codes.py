"""The family's moves as numbers. Throwing a card is the move of that card's number."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import FULL_PACK, Card, count, gathered, spread
from games.engine.core.events import Move
from games.engine.families.melds.combinations.hand import ranks_in

#: Taking n discards is `DRAW + n`.
DRAW: Final = 64
TAKE: Final = 65
PASS: Final = 0x800
#: Each of these is added to the card that is thrown.
CALL: Final = 0x840
KNOCK: Final = 0x880
#: Each of these is added to a card and the place of a group on the table.
ADD: Final = 0x10000
ADD_AT_FOOT: Final = 0x20000
FORCE: Final = 0x30000
#: A flag over a mask of suited cards, all different.
MELD: Final = 0x10000000000000
#: A flag over any other cards, in order, at six bits each.
MELD_IN_ORDER: Final = 0x40000000000000


def placing(kind: Move, card: Card, place: i64) -> Move:
    return kind + place * 64 + card


def card_of(move: Move) -> Card:
    return move % 64


def place_of(move: Move) -> i64:
    return move % ADD // 64


def kind_of(move: Move) -> Move:
    """The constant from which a move is made, or 0 for a plain throw."""
    if move >= MELD:
        return MELD
    if move >= ADD:
        return move - move % ADD
    return DRAW if DRAW <= move < PASS else move - move % 64


def melding(cards: list[Card]) -> Move:
    """Order matters only in a run with a wild card, where it shows what that stands for."""
    kinds = gathered(cards)
    suited = kinds & FULL_PACK
    if kinds == suited and count(kinds) == len(cards):
        return MELD | kinds
    packed: i64 = 0
    for card in cards if kinds != suited and count(ranks_in(suited)) > 1 else sorted(cards):
        packed = packed << 6 | card + 1
    return MELD_IN_ORDER | packed


def cards_laid(move: Move) -> list[Card]:
    if move < MELD:
        return [card_of(move)]
    if move < MELD_IN_ORDER:
        return spread(move & FULL_PACK)
    packed = move - MELD_IN_ORDER
    cards: list[Card] = []
    while packed:
        cards.insert(0, packed % 64 - 1)
        packed >>= 6
    return cards
