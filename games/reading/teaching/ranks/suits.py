"""The suits of a pack, and one of them to stand for the rest."""

from games.engine.core.cards import RANKS, SUITS, Card, Cards, holds, spread, whole_suit


def suits_of(pack: Cards) -> list[int]:
    return [suit for suit in range(len(SUITS)) if cards_of_suit(pack, suit)]


def cards_of_suit(pack: Cards, suit: int) -> list[Card]:
    return spread(pack & whole_suit(suit * len(RANKS)))


def one_of_each_rank(pack: Cards, special: Cards = 0) -> dict[str, Card]:
    """From ace to king, all of one suit if that can be, and none `special` if that can be."""
    suits = sorted(suits_of(pack), key=lambda suit: -len(cards_of_suit(pack & ~special, suit)))
    found: dict[str, Card] = {}
    for place, rank in enumerate(RANKS):
        cards = [card for suit in suits if holds(pack, card := suit * len(RANKS) + place)]
        if cards:
            found[rank] = min(cards, key=lambda card: holds(special, card))
    return found
