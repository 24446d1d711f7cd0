"""Ordinary play at Hombre: bid on trumps and kings, keep them, and never renounce."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Cards, count, of_ranks, spread
from games.engine.core.chance import Generator
from games.engine.old.hombre.calls import (
    BIDDING,
    DISCARD,
    DRAW,
    EXCHANGE,
    NAMING,
    PASS,
    PLAY,
    STAND,
    TAKE,
    TRUMP,
    VOLE,
)
from games.engine.old.hombre.duties import lawful
from games.engine.old.hombre.ranking import UNNAMED, Ranking, Suit
from games.engine.old.hombre.state import HombreState
from games.engine.old.search.tactics import headed_by
from games.engine.old.search.tricks import FACE_DOWN, TrickTactics
from games.engine.old.state import Move, Seat, State
from games.engine.old.trick_play import TrickState

_KINGS: Final = of_ranks("K")
# In the units of `strength`.
_WORTH_TAKING: Final = 12
_WORTH_STANDING: Final = 18
#: The search may stretch a bid by so much, and no further.
_STRETCH: Final = 3


def strength(hand: Cards, ranking: Ranking) -> i64:
    """Two for each trump and plain king, and one more for a matador."""
    return 2 * count(hand & (ranking.trumps | _KINGS)) + count(hand & ranking.matadors)


def best_suit(hand: Cards, rankings: list[Ranking]) -> Suit:
    best: Suit = 0
    most: i64 = -1
    for suit in range(UNNAMED):
        worth = strength(hand, rankings[suit]) + count(hand & rankings[suit].trumps)
        if worth > most:
            best, most = suit, worth
    return best


class HombreTactics(TrickTactics):
    def are_allies(self, state: TrickState, seat: Seat, other: Seat) -> bool:
        assert isinstance(state, HombreState)
        return state.bidding.hombre != seat and state.bidding.hombre != other

    def playable(self, state: TrickState) -> Cards:
        assert isinstance(state, HombreState)
        if state.rules.renounces_stand():
            return lawful(state.allowed, state.trick, state.ranking, state.rules)
        return state.allowed

    def as_seen(self, state: State, move: Move) -> Move:
        return FACE_DOWN if move >= DISCARD else move

    def habit(self, state: State, chance: Generator) -> Move:
        assert isinstance(state, HombreState)
        if state.phase == BIDDING:
            return _bids(state, 0)[-1]
        if state.phase == NAMING:
            return TRUMP + best_suit(state.hand_of(state.to_move), state.rankings)
        if state.phase == EXCHANGE:
            return _exchange(state)
        if state.rules.vole_failed == "no-penalty" and state.may_call_vole():
            return VOLE
        return self.card_to_play(state)

    def options(self, state: State, chance: Generator) -> list[Move]:
        """A gano binds nobody, so it is never asked."""
        assert isinstance(state, HombreState)
        habit = self.habit(state, chance)
        if state.phase == BIDDING:
            return headed_by(habit, _bids(state, _STRETCH))
        if state.phase == EXCHANGE or habit == VOLE:
            return [habit]
        moves = super().options(state, chance)
        if state.phase == PLAY and state.may_call_vole():
            moves.append(VOLE)
        return moves


def _bids(state: HombreState, stretch: i64) -> list[Move]:
    """Those that the hand is good for, the boldest last."""
    hand = state.hand_of(state.to_move)
    worth = strength(hand, state.rankings[best_suit(hand, state.rankings)]) + stretch
    return [
        bid
        for bid in state.legal_moves()
        if bid == PASS
        or (bid == TAKE and worth >= _WORTH_TAKING)
        or (bid == STAND and worth >= _WORTH_STANDING)
    ]


def _exchange(state: HombreState) -> Move:
    """Lay aside all but trumps and kings, the lowest first."""
    hand, ranking = state.hand_of(state.to_move), state.ranking
    spare = hand & ~ranking.trumps & ~_KINGS
    if state.may_draw() and not (spare and state.may_discard()):
        return DRAW
    cards = spread(spare if spare else hand)
    lowest = cards[0]
    for card in cards:
        if count(ranking.higher[card]) > count(ranking.higher[lowest]):
            lowest = card
    return DISCARD + lowest
