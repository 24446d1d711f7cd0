"""Placing unseen cards so that they fit what a seat has learnt."""

from mypy_extensions import i64

from games.engine.cards import NO_CARD, NO_CARDS, Card, Cards, holds, only
from games.engine.chance import Generator


class _Placing:
    """A matching of cards to places, grown one augmenting path at a time."""

    def __init__(self, places: list[Cards], cards: list[Card]) -> None:
        self.places = places
        self.cards = cards
        self.placed: list[Card] = [NO_CARD] * len(places)
        self.place_of: dict[Card, i64] = {}
        self.tried: Cards = NO_CARDS

    def fill(self, place: i64) -> bool:
        possible = [card for card in self.cards if holds(self.places[place], card)]
        for card in possible:
            if card not in self.place_of:
                return self._put(card, place)
        for card in possible:
            if not holds(self.tried, card):
                self.tried |= only(card)
                if self.fill(self.place_of[card]):
                    return self._put(card, place)
        return False

    def _put(self, card: Card, place: i64) -> bool:
        self.placed[place] = card
        self.place_of[card] = place
        return True


def place_cards(places: list[Cards], unseen: list[Card], chance: Generator) -> list[Card]:
    """A different unseen card for each place, where a place is the set of cards it may hold.

    Every arrangement that fits can come out. They are equally likely only when no place is
    restricted.
    """
    cards = unseen.copy()
    chance.shuffle(cards)
    order: list[i64] = [place for place in range(len(places))]  # noqa: C416
    chance.shuffle(order)
    placing = _Placing(places, cards)
    for place in order:
        placing.tried = NO_CARDS
        if not placing.fill(place):
            raise ValueError("No arrangement of the unseen cards fits this view.")
    return placing.placed
