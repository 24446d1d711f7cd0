"""Ordinary play at Gile: stake in proportion to the hand, and suppose that others do."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import spread
from games.engine.core.chance import Generator
from games.engine.old.gile.calls import (
    BARATTO,
    NO_CALL,
    PASS,
    PICCOLO,
    PLAY,
    PUNTO,
    RESTO,
    VADA,
    is_barter,
    is_resto,
)
from games.engine.old.gile.card_play import HAS_PAIR
from games.engine.old.gile.contest import REPLYING, WAGERING
from games.engine.old.gile.hands import height, pair_in, punto_of
from games.engine.old.gile.state import GileState
from games.engine.old.search.tactics import Tactics, headed_by, lead_of
from games.engine.old.state import NOBODY, Move, Seat, State, View

WEAK: Final = 0
FAIR: Final = 1
STRONG: Final = 2
BEST: Final = 3
# By grade: the least pair and the least punto that earn it, and the most that it will stake.
_LEAST_PAIR: Final = [0, 1, 8, 13]
_LEAST_PUNTO: Final = [0, 14, 19, 21]
_MOST_STAKED: Final = [1, 3, 8, 20]
#: One claim in so many is made on nothing.
_BLUFFS: Final = 4
#: A player who falls so far behind suspects bluffing, and answers as if a grade stronger.
_SUSPICIOUS_AT: Final = [5, 25]
#: By suspicion, the deals tried before a call is taken for a bluff.
_TRIES: Final = [8, 2, 1]
#: A hand that is known to hold some pair is imagined by shuffling until it does.
_SHUFFLES_FOR_A_PAIR: Final = 6


def grade(state: GileState, seat: Seat, claim: Move) -> i64:
    hand = state.hands[seat]
    worth: i64 = 0
    if claim == PUNTO:
        worth = punto_of(hand, state.rules)
    elif pair := pair_in(hand):
        worth = height(spread(pair)[0])
    least = _LEAST_PUNTO if claim == PUNTO else _LEAST_PAIR
    earned: i64 = BEST
    while worth < least[earned]:
        earned -= 1
    return earned


def suspicion(state: GileState) -> i64:
    behind = max(state.scores) - state.scores[state.to_move]
    return len([points for points in _SUSPICIOUS_AT if behind >= points])


class GileTactics(Tactics):
    def __init__(self, state: GileState) -> None:
        super().__init__()
        self.move_work = 2
        self.caution = 1.5
        self.tries: i64 = 1 if state.contest.caller == NOBODY else _TRIES[suspicion(state)]
        self.sample_work = 12 * self.tries
        for seat in state.round_from(state.to_move)[1:]:
            if state.told[seat] == HAS_PAIR and not pair_in(state.known[seat]):
                self.sample_work *= _SHUFFLES_FOR_A_PAIR

    def imagine(self, view: View, chance: Generator) -> State:
        state = view.sample(chance)
        for _ in range(self.tries - 1):
            assert isinstance(state, GileState)
            if _caller_is_honest(state):
                break
            state = view.sample(chance)
        return state

    def own_cards(self, state: State, seat: Seat) -> i64:
        assert isinstance(state, GileState)
        return state.hands[seat]

    def payoff(self, state: State, seat: Seat) -> i64:
        """Points beyond the game are worth nothing, and the game is worth more than its points."""
        assert isinstance(state, GileState)
        target: i64 = state.rules.target_score
        scores = [target + target // 4 if score >= target else score for score in state.scores]
        return lead_of(seat, scores)

    def habit(self, state: State, chance: Generator) -> Move:
        assert isinstance(state, GileState)
        seat, contest = state.to_move, state.contest
        if state.proposal != NO_CALL:
            has_nothing = grade(state, seat, PICCOLO) + grade(state, seat, PUNTO) == WEAK
            return state.proposal if has_nothing else PLAY
        hand = grade(state, seat, contest.claim)
        if contest.stage == WAGERING:
            return _wagers(state, hand)[0]
        calls = state.legal_moves()
        if contest.stage == REPLYING:
            return calls[1] if _is_worth_taking_up(state, hand) else PASS
        may_enter = len(calls) > 1 and not is_resto(calls[1])
        return calls[1] if may_enter and (hand > WEAK or not chance.below(_BLUFFS)) else PASS

    def options(self, state: State, chance: Generator) -> list[Move]:
        """Only the best of hands calls resto, and no weak one is tempted to take one up."""
        assert isinstance(state, GileState)
        habit, contest = self.habit(state, chance), state.contest
        if state.proposal != NO_CALL:
            return [habit]
        hand, legal = grade(state, state.to_move, contest.claim), state.legal_moves()
        calls = [call for call in legal if not is_resto(call)]
        if contest.stage == WAGERING:
            calls = _wagers(state, hand)
        elif contest.stage == REPLYING and is_resto(contest.wager):
            last_chance = state.needs(contest.caller) <= state.rules.declined_wager
            if habit == PASS and not last_chance and (hand < STRONG or is_barter(contest.wager)):
                calls = [PASS]
        if hand == BEST and RESTO in legal:
            calls.append(RESTO)
        return headed_by(habit, calls)


def _wagers(state: GileState, hand: i64) -> list[Move]:
    """The usual one first. A weak hand would rather change places."""
    most: i64 = min(_MOST_STAKED[hand], state.rules.stake_limit)
    if hand == WEAK:
        return [BARATTO + most, VADA + most]
    return headed_by(VADA + (most + 1) // 2, [VADA + 1, VADA + most])


def _is_worth_taking_up(state: GileState, hand: i64) -> bool:
    contest = state.contest
    if is_barter(contest.wager):
        cannot_lose = contest.claim == PICCOLO and state.rules.piccolo_no_pair == "stand-off"
        return hand == WEAK and (cannot_lose or contest.stake <= _MOST_STAKED[suspicion(state)])
    if hand == WEAK:
        return False
    nerve = hand + suspicion(state)
    return nerve >= BEST or contest.stake <= _MOST_STAKED[nerve]


def _caller_is_honest(state: GileState) -> bool:
    """Whether the seat that is being answered holds what its call suggests."""
    contest = state.contest
    if contest.caller == NOBODY:
        return True
    hand = grade(state, contest.caller, contest.claim)
    if is_barter(contest.wager):
        return hand == WEAK
    return hand >= (STRONG if contest.stake > _MOST_STAKED[FAIR] else FAIR)
