"""Placing unseen cards so that they fit what a seat has learnt."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, NO_CARDS, PACK_SIZE, Card, Cards, gathered, holds, only
from games.engine.core.chance import Generator


class _Placing:
    """A matching of cards to places, grown one augmenting path at a time.

    The first `settled` of the cards all have a place.
    """

    def __init__(self, places: list[Cards], cards: list[Card]) -> None:
        self.places = places
        self.cards = cards
        self.placed: list[Card] = [NO_CARD] * len(places)
        self.place_of: list[i64] = [0] * PACK_SIZE
        self.free: Cards = gathered(cards)
        self.settled: i64 = 0
        self.tried: Cards = NO_CARDS

    def fill(self, place: i64) -> bool:
        possible = self.places[place]
        if possible & self.free:
            return self._put(self._first_free(possible), place)
        for card in self.cards:
            if holds(possible & ~self.tried, card):
                self.tried |= only(card)
                if self.fill(self.place_of[card]):
                    return self._put(card, place)
        return False

    def _first_free(self, possible: Cards) -> Card:
        while not holds(self.free, self.cards[self.settled]):
            self.settled += 1
        at = self.settled
        while not holds(possible & self.free, self.cards[at]):
            at += 1
        return self.cards[at]

    def _put(self, card: Card, place: i64) -> bool:
        self.free &= ~only(card)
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
