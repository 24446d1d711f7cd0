"""A trick in progress, and which cards beat which."""

from mypy_extensions import i64

from games.engine.cards import (
    NO_CARD,
    NO_CARDS,
    PACK_SIZE,
    Card,
    Cards,
    holds,
    of_ranks,
    rank_of,
    whole_suit,
)
from games.engine.state import Seat


def higher_in_suit(ranks: list[str]) -> list[Cards]:
    """For each card, the cards of its suit that outrank it. `ranks` runs from high to low."""
    return [
        whole_suit(card) & of_ranks(ranks[: ranks.index(rank_of(card))])
        for card in range(PACK_SIZE)
    ]


class Trick:
    """The highest trump wins; with no trump, the highest card of the suit led."""

    def __init__(self, leader: Seat, trumps: Cards, higher: list[Cards]) -> None:
        self.leader = leader
        self.trumps = trumps
        self.higher = higher
        self.cards: list[Card] = []
        self.suit_led: Cards = NO_CARDS
        self.last_card: Card = NO_CARD
        self.beaters: Cards = NO_CARDS
        self.winning_place: i64 = 0

    def add(self, card: Card) -> None:
        if not self.suit_led:
            self.suit_led = whole_suit(card)
            self.beaters = self.cards_that_beat(card)
        elif holds(self.beaters, card):
            self.winning_place = len(self.cards)
            self.beaters = self.cards_that_beat(card)
        self.last_card = card
        self.cards.append(card)

    def cards_that_beat(self, card: Card) -> Cards:
        if holds(self.trumps, card):
            return self.higher[card]
        if holds(self.suit_led, card):
            return self.higher[card] | self.trumps
        return self.suit_led | self.trumps

    @property
    def partner_is_winning(self) -> bool:
        """For the next to play, where partners sit alternately."""
        return self.winning_place + 2 == len(self.cards)

    def winner(self, players: i64) -> Seat:
        return (self.leader + self.winning_place) % players

    def copy(self) -> "Trick":
        twin = Trick(self.leader, self.trumps, self.higher)
        for card in self.cards:
            twin.add(card)
        return twin
