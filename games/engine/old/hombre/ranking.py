"""The order of the cards, which depends on their colour and on the trumps."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import (
    NO_CARDS,
    PACK_SIZE,
    RANKS,
    SUITS,
    Card,
    Cards,
    gathered,
    holds,
    only,
    rank_of,
)
from games.engine.core.unboxed import ByCard
from games.engine.old.hombre.rules import Rules

#: A suit's place in `SUITS`.
Suit = i64

UNNAMED: Final = 4
SPADILLE: Final = 0
BASTO: Final = 39


def is_red(suit: Suit) -> bool:
    return SUITS[suit] in "HD"


def card_of(rank: str, suit: Suit) -> Card:
    return suit * 13 + RANKS.index(rank)


def plain_order(suit: Suit, rules: Rules) -> list[Card]:
    """From high to low. The black aces are always trumps, and so have no place here."""
    if not is_red(suit):
        ranks = "KQJ765432"
    elif rules.plain_red_ace == "below-jack":
        ranks = "KQJA234567"
    else:
        ranks = "AKQJ234567"
    return [card_of(rank, suit) for rank in ranks]


def trump_order(suit: Suit, rules: Rules) -> list[Card]:
    """From high to low: the three matadors, a red suit's ace, and the rest as in a plain suit."""
    if suit == UNNAMED:
        return [SPADILLE, BASTO]
    if rules.manille == "black-two-red-seven":
        manille = card_of("7" if is_red(suit) else "2", suit)
    else:
        manille = card_of("2" if is_red(suit) else "7", suit)
    top: list[Card] = [SPADILLE, manille, BASTO]
    if is_red(suit):
        top.append(card_of("A", suit))
    return top + [card for card in plain_order(suit, rules) if card not in top]


class Ranking:
    """The pack with one suit as trumps, worked out once for a match."""

    def __init__(self, trump: Suit, rules: Rules) -> None:
        self.trump = trump
        self.order: list[Card] = trump_order(trump, rules)
        self.trumps: Cards = gathered(self.order)
        self.matadors: Cards = gathered(self.order[:3])
        plain = [plain_order(suit, rules) for suit in range(len(SUITS))]
        self.higher = _higher_in([*plain, self.order])


def _higher_in(suits: list[list[Card]]) -> ByCard:
    """Each suit runs from high to low. A card that is in two belongs to the later."""
    higher: list[Cards] = [NO_CARDS] * PACK_SIZE
    for downward in suits:
        above: Cards = NO_CARDS
        for card in downward:
            higher[card] = above
            above |= only(card)
    return ByCard(higher)


def every_ranking(rules: Rules) -> list[Ranking]:
    """By trump suit, with `UNNAMED` last."""
    return [Ranking(trump, rules) for trump in range(UNNAMED + 1)]


def ranked_by(card: Card, ranking: Ranking) -> str:
    """The parameter that gives a card its place."""
    if holds(ranking.matadors, card):
        return "manille" if card == ranking.order[1] else "matadors"
    if rank_of(card) == "A":
        return "red-trump-ace" if holds(ranking.trumps, card) else "plain-red-ace"
    return "top-ranks" if rank_of(card) in "KQJ" else "lower-ranks"
