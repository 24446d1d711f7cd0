"""Ordinary play at tricks: cash winners, win cheaply, and give points to a partner."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import (
    NO_CARDS,
    PACK_SIZE,
    Card,
    Cards,
    count,
    first_of,
    holds,
    only,
    spread,
    without_first,
)
from games.engine.core.chance import Generator
from games.engine.core.unboxed import ByCard
from games.engine.old.search.tactics import Tactics, headed_by
from games.engine.old.state import NOBODY, Move, Seat, State
from games.engine.old.trick_play import TrickState
from games.engine.old.tricks import Trick

#: Any card that the other seats do not see.
FACE_DOWN: Final = -1
_TRUMP_WORTH: Final = 30


class TrickTactics(Tactics):
    """`points` has what each card counts. `gone` has the cards of the first `counted` tricks."""

    def __init__(self, points: ByCard | None = None) -> None:
        super().__init__()
        self.caution = 0.5
        self.points = ByCard([0] * PACK_SIZE) if points is None else points
        self.gone: Cards = NO_CARDS
        self.counted: i64 = 0
        self.worths: dict[Cards, list[i64]] = {}
        self.worth: list[i64] = []
        self.trumps: Cards = NO_CARDS

    def are_allies(self, state: TrickState, seat: Seat, other: Seat) -> bool:
        """Partners sit alternately."""
        return seat % 2 == other % 2

    def playable(self, state: TrickState) -> Cards:
        return state.allowed

    def shown_in(self, trick: Trick) -> Cards:
        return trick.played

    def begin_playout(self) -> None:
        self.gone = NO_CARDS
        self.counted = 0

    def own_cards(self, state: State, seat: Seat) -> i64:
        assert isinstance(state, TrickState)
        return state.hand_of(seat)

    def habit(self, state: State, chance: Generator) -> Move:
        assert isinstance(state, TrickState)
        return self.card_to_play(state)

    def options(self, state: State, chance: Generator) -> list[Move]:
        """One of each kind: cards with nothing left between them, and equal points, are alike."""
        assert isinstance(state, TrickState)
        if not state.allowed:
            return headed_by(self.habit(state, chance), state.legal_moves())
        trick = state.trick
        others = self._not_gone(state) & ~state.hand_of(state.to_move)
        kinds: list[list[i64]] = []
        moves: list[Move] = []
        for card in headed_by(self.card_to_play(state), spread(self.playable(state))):
            kind = [trick.suit_of(card), trick.higher[card] & others, self.points[card]]
            if kind not in kinds:
                kinds.append(kind)
                moves.append(card)
        return moves

    def card_to_play(self, state: TrickState) -> Card:
        cards, trick, seat = self.playable(state), state.trick, state.to_move
        if not cards & (cards - 1):
            return first_of(cards)
        played = trick.size
        unseen = self._not_gone(state) & ~state.hand_of(seat)
        if not played:
            masters = _masters(cards, unseen, trick)
            plain = masters & ~trick.trumps
            return self._cheapest(plain if plain else masters if masters else cards, trick)
        is_last = played + (1 if trick.idle == NOBODY else 2) == state.players
        safe = is_last or not trick.higher[trick.card_at(trick.winning_place)] & unseen
        if safe and self.are_allies(state, seat, trick.winner(state.players)):
            return self._richest(cards, trick)
        winners = cards & trick.beaters
        if winners and is_last:
            return self._richest(winners, trick)
        if winners & trick.suit_led:
            winners = _masters(winners, unseen, trick)
        return self._cheapest(winners if winners else cards, trick)

    def _not_gone(self, state: TrickState) -> Cards:
        while self.counted < len(state.taken):
            self.gone |= self.shown_in(state.taken[self.counted])
            self.counted += 1
        return state.cards & ~self.gone

    def _cheapest(self, cards: Cards, trick: Trick) -> Card:
        worth = self._worth_keeping(trick)
        cheapest = first_of(cards)
        least = worth[cheapest]
        while cards := without_first(cards):
            card = first_of(cards)
            if worth[card] < least:
                cheapest, least = card, worth[card]
        return cheapest

    def _richest(self, cards: Cards, trick: Trick) -> Card:
        """For a trick that is won: the most points, but no trump and no highest of its suit."""
        richest = self._cheapest(cards, trick)
        plain = cards & ~trick.trumps
        while plain:
            card = first_of(plain)
            if self.points[card] > self.points[richest] and trick.higher[card]:
                richest = card
            plain = without_first(plain)
        return richest

    def _worth_keeping(self, trick: Trick) -> list[i64]:
        if self.worth and self.trumps == trick.trumps:
            return self.worth
        worth = self.worths.get(trick.trumps)
        if worth is None:
            worth = [self.points[card] - count(trick.higher[card]) for card in range(PACK_SIZE)]
            for card in range(PACK_SIZE):
                if holds(trick.trumps, card):
                    worth[card] = worth[card] + _TRUMP_WORTH
            self.worths[trick.trumps] = worth
        self.worth, self.trumps = worth, trick.trumps
        return worth


def _masters(cards: Cards, unseen: Cards, trick: Trick) -> Cards:
    """Those that no unseen card of their suit can beat."""
    masters: Cards = NO_CARDS
    while cards:
        card = first_of(cards)
        if not trick.higher[card] & unseen:
            masters |= only(card)
        cards = without_first(cards)
    return masters
