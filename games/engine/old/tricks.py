"""A trick in progress, and which cards beat which."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import (
    NO_CARD,
    NO_CARDS,
    PACK_SIZE,
    RANKS,
    Card,
    Cards,
    holds,
    of_ranks,
    only,
    whole_suit,
)
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.unboxed import ByCard
from games.engine.old.state import NOBODY, Seat

_NUMBERS_DOWNWARD: Final = "T98765432"
_UNNUMBERED: Final = "AKQJ"
#: Room for ten cards in an `i64`, and no table at a trick-taking game seats more.
_BITS_A_CARD: Final = 6


def ranks_downward(top_ranks: tuple[str, ...]) -> list[str]:
    """The top ranks, and then the rest by their numbers."""
    lower = [rank for rank in _NUMBERS_DOWNWARD + _UNNUMBERED if rank not in top_ranks]
    return [*top_ranks, *lower]


def check_every_rank_is_placed(top_ranks: tuple[str, ...], removed_ranks: tuple[str, ...]) -> None:
    for rank in _UNNUMBERED:
        if rank not in top_ranks and rank not in removed_ranks:
            raise ImpossibleRulesError(
                f"The rank {rank} is in the pack, but top-ranks does not place it and "
                "lower-ranks orders only the numbered cards.",
                ["top-ranks", "lower-ranks", "removed-ranks"],
            )


def higher_in_suit(ranks: list[str]) -> ByCard:
    """For each card, the cards of its suit that outrank it. `ranks` runs from high to low."""
    above = [of_ranks(ranks[: ranks.index(rank)]) for rank in RANKS]
    return ByCard([whole_suit(card) & above[card % 13] for card in range(PACK_SIZE)])


@mypyc_attr(acyclic=True)
class Trick:
    """The highest trump wins; with no trump, the highest card of the suit led.

    A card in `trumps` belongs to that suit, whatever its sign. `idle` is a seat that sits out.
    `played` is the set of the `size` cards that lie in the trick. `beaters` beat the card that is
    winning, and `above_last` the card played last.
    """

    def __init__(self, leader: Seat, trumps: Cards, higher: ByCard, idle: Seat = NOBODY) -> None:
        self.leader = leader
        self.trumps = trumps
        self.higher = higher
        self.idle = idle
        self.size: i64 = 0
        self.played: Cards = NO_CARDS
        self._in_order: i64 = 0
        self.suit_led: Cards = NO_CARDS
        self.last_card: Card = NO_CARD
        self.beaters: Cards = NO_CARDS
        self.above_last: Cards = NO_CARDS
        self.winning_place: i64 = 0

    def add(self, card: Card) -> None:
        leads = not self.suit_led
        if leads:
            self.suit_led = self.suit_of(card)
        self.above_last = self.cards_that_beat(card)
        if leads or holds(self.beaters, card):
            self.winning_place = self.size
            self.beaters = self.above_last
        self.last_card = card
        self.played |= only(card)
        self._in_order |= card << (self.size * _BITS_A_CARD)
        self.size += 1

    def card_at(self, place: i64) -> Card:
        return (self._in_order >> (place * _BITS_A_CARD)) & ((1 << _BITS_A_CARD) - 1)

    @property
    def cards(self) -> list[Card]:
        """In order of play."""
        return [self.card_at(place) for place in range(self.size)]

    def suit_of(self, card: Card) -> Cards:
        return self.trumps if holds(self.trumps, card) else whole_suit(card) & ~self.trumps

    def cards_that_beat(self, card: Card) -> Cards:
        trumps = self.trumps
        if not holds(self.suit_led | trumps, card):
            return self.suit_led | trumps
        higher = self.higher[card]
        return higher if holds(trumps, card) else higher | trumps

    @property
    def partner_is_winning(self) -> bool:
        """For the next to play, where partners sit alternately."""
        return self.winning_place + 2 == self.size

    def seat_at(self, place: i64, players: i64) -> Seat:
        """Who plays the card at this place in the trick, the lead being at 0."""
        if self.idle != NOBODY and (self.idle + players - self.leader) % players <= place:
            place += 1
        seat = self.leader + place
        return seat if seat < players else seat - players

    def winner(self, players: i64) -> Seat:
        return self.seat_at(self.winning_place, players)

    def is_complete(self, players: i64) -> bool:
        return self.size == (players if self.idle == NOBODY else players - 1)

    def led_by(self, leader: Seat) -> "Trick":
        """An empty trick with the same trumps and players."""
        return Trick(leader, self.trumps, self.higher, self.idle)

    def copy(self) -> "Trick":
        twin = self.led_by(self.leader)
        for place in range(self.size):
            twin.add(self.card_at(place))
        return twin


def following_suit(hand: Cards, trick: Trick) -> Cards:
    """What may be played where the only duty is to follow suit."""
    following = hand & trick.suit_led
    return following if following else hand
