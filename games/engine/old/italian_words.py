"""The names of Italian-suited cards: `QH` is "the cavallo of cups"."""

from games.engine.core import notation
from games.engine.core.cards import Card, rank_of, suit_of

#: The value of the parameter `pack` whose cards have these names.
TREVIGIANE = "trevigiane"

SUIT_NAMES = {"S": "swords", "H": "cups", "D": "coins", "C": "batons"}
RANK_NAMES = notation.RANK_NAMES | {"A": "asso", "J": "fante", "Q": "cavallo", "K": "re"}
_PLURALS = {"A": "assi", "6": "sixes", "J": "fanti", "Q": "cavalli", "K": "re"}


def card_name(card: Card) -> str:
    return f"{RANK_NAMES[rank_of(card)]} of {suit_name(card)}"


def suit_name(card: Card) -> str:
    return SUIT_NAMES[suit_of(card)]


def rank_in_plural(card: Card) -> str:
    rank = rank_of(card)
    return _PLURALS.get(rank, f"{RANK_NAMES[rank]}s")
