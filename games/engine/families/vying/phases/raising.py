"""A round of betting into a pool: each player in turn sees, raises or folds."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.assembly import Phase, headed_by
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.families.vying import calls, slugs
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.hands.grades import BEST, BLUFFS, FAIR, MOST_STAKED, STRONG, WEAK
from games.engine.families.vying.phases.agreement import untimely_proposal
from games.engine.families.vying.state.cards import HAS_ONE
from games.engine.families.vying.state.match import VyingState

#: By grade, how many times the price of seeing an ordinary player wants to find in the pot.
_ODDS_WANTED: Final[list[i64]] = [12, 3, 1, 0]


class Raising(Phase[VyingState]):
    """It ends when one player is left, or when all have spoken and the stakes are level.

    A player with too few counters to meet a bet sees it for what there is, and says no more.
    """

    def __init__(self, rules: VyingAssembly, is_first: bool) -> None:
        super().__init__("betting")
        answers = rules.answers
        self.is_first = is_first
        self.passing_stays_in: bool = answers["opening-pass"] == "stays-in"
        self.blind_speaks: bool = answers.get("blind-may-raise", True)
        self.word_is_passed: bool = answers.get("passing-the-word", False)
        self.word_goes_by_turns: bool = answers.get("word-begins-with") == "each-in-turn"
        self.word_is_passed_once: bool = answers.get("word-passed-to") == "next-player"
        self.most_raises: i64 = answers.get("most-raises", 0)

    def begin(self, state: VyingState) -> bool:
        pool = state.pool
        if len(pool.active) < 2 or pool.abandoned:
            return False
        seats = pool.active
        pool.base = 0 if self.is_first else pool.level
        pool.raises, pool.opened, pool.word_passed = 0, False, False
        pool.word_turn = NOBODY
        state.talk.said, state.talk.caller = [calls.NO_CALL] * state.players, NOBODY
        if pool.level > pool.base:
            seats = state.round_from(state.after(pool.last_blind))
            seats = seats if self.blind_speaks else seats[:-1]
            pool.opened = not self.passing_stays_in
        elif len(_able_to_bet(state, seats)) < 2:
            return False
        return state.ask(_able_to_bet(state, seats))

    def legal_moves(self, state: VyingState) -> list[Move]:
        moves = self._plain_calls(state)
        return moves + calls.with_sums(_raising(state), 1, self._most(state))

    def allows(self, state: VyingState, move: Move) -> bool:
        return 0 < move - _raising(state) <= self._most(state) or move in self._plain_calls(state)

    def refusal(self, state: VyingState, move: Move) -> Event:
        seat, most = state.to_move, self._most(state)
        if move in (calls.THROW_IN, calls.SHOW):
            return untimely_proposal(state, move)
        if move - calls.sum_named(move) != _raising(state):
            choices = self._plain_calls(state) + [_raising(state)] * int(most > 0)
            return Event("must-bet", seat, ["contest-claim", "opening-pass"], None, choices)
        if most:
            return Event("limit", seat, ["stake-limit", "bets-limited-by"], None, [move, 1, most])
        if state.must_hold_combination() and not state.has_combination(seat):
            return Event("needs-combination", seat, [slugs.BLUFFING])
        return Event("no-more-raises", seat, ["most-raises", "bets-limited-by"])

    def apply(self, state: VyingState, move: Move) -> bool:
        seat, pool, talk = state.to_move, state.pool, state.talk
        talk.said[seat] = move
        waiting = talk.waiting[1:]
        if move == calls.FOLD:
            pool.active = [other for other in pool.active if other != seat]
            self._tell(state, "fold", "contest-claim" if pool.opened else "opening-pass", 0, 0)
        elif move == calls.PASS:
            if pool.word_passed:
                self._tell(state, "passes-word", "word-passed-to", len(waiting), 0)
            else:
                why = "blind-may-raise" if pool.opened else "opening-pass"
                self._tell(state, "check", why, 0, 0)
        elif self._stake(state, seat, 0 if move == calls.SEE else calls.sum_named(move)):
            waiting = _able_to_bet(state, state.round_from(seat)[1:])
        if len(pool.active) < 2:
            return False
        if waiting:
            return state.ask(waiting)
        pool.abandoned = self.passing_stays_in and not pool.opened
        return not pool.abandoned and self._pass_the_word(state)

    def policy(self, state: VyingState, chance: Generator) -> Move:
        seat, pool = state.to_move, state.pool
        hand, plain = state.grade(seat, state.talk.contest), self._plain_calls(state)
        if hand == WEAK and not pool.opened and not chance.below(BLUFFS):
            hand = FAIR
        raises = hand >= STRONG and pool.raises < 2 * (hand - FAIR) - 1
        if self._most(state) and (raises or (hand >= FAIR and pool.level == pool.base)):
            return _raising(state) + min(MOST_STAKED[hand], self._most(state))
        price = min(pool.level - pool.staked[seat], state.stack(seat))
        return plain[-1] if price * _ODDS_WANTED[hand] <= state.pot or hand >= STRONG else plain[0]

    def options(self, state: VyingState, chance: Generator) -> list[Move]:
        moves, most = self._plain_calls(state), self._most(state)
        if most:
            sums = sorted({min(most, MOST_STAKED[STRONG]), min(most, MOST_STAKED[BEST]), most})
            moves += [_raising(state) + amount for amount in sums]
        return headed_by(self.policy(state, chance), moves)

    def _plain_calls(self, state: VyingState) -> list[Move]:
        pool = state.pool
        owes = pool.level > pool.staked[state.to_move]
        if pool.opened:
            return [calls.FOLD, calls.SEE] if owes else [calls.PASS]
        if self.passing_stays_in:
            return [calls.PASS, calls.SEE] if pool.level > pool.base else [calls.PASS]
        return [calls.FOLD] if len(_able_to_bet(state, pool.active)) > 1 else [calls.PASS]

    def _most(self, state: VyingState) -> i64:
        """The most by which the seat to move may bet or raise."""
        seat, pool = state.to_move, state.pool
        if state.must_hold_combination() and not state.has_combination(seat):
            return 0
        if not state.rules.chips:
            return state.rules.stake_limit if pool.raises < self.most_raises else 0
        if len(_able_to_bet(state, pool.active)) < 2:
            return 0
        return max(0, min(calls.LARGEST_SUM, state.stack(seat) + pool.staked[seat] - pool.level))

    def _stake(self, state: VyingState, seat: Seat, more: i64) -> bool:
        """Meet the level and raise it by so much. Says whether the others must speak again."""
        pool, talk = state.pool, state.talk
        opens, is_raise = not pool.opened, more > 0 and pool.level > pool.base
        pool.met, pool.opened = pool.met or not opens, True
        pool.raises += int(is_raise)
        pool.level += more
        paid = min(pool.level - pool.staked[seat], state.stack(seat))
        state.put_in(seat, paid)
        pool.staked[seat] = pool.staked[seat] + paid
        if more and state.must_hold_combination():
            state.told[seat] = HAS_ONE
        if more or opens:
            pool.word_turn = seat if pool.word_turn == NOBODY else pool.word_turn
            talk.caller, talk.least_grade, pool.word_passed = (
                seat,
                STRONG if is_raise else FAIR,
                False,
            )
        if pool.staked[seat] < pool.level:
            self._tell(state, "sight", "bets-limited-by", pool.staked[seat], 0)
        else:
            kind = "raise" if is_raise else "bet" if more else "see"
            self._tell(state, kind, "stake-limit" if more else "contest-claim", pool.level, more)
        return more > 0 or opens

    def _pass_the_word(self, state: VyingState) -> bool:
        """Among three or more, level stakes are a call only when a last raise is declined."""
        pool = state.pool
        if not self.word_is_passed or pool.word_passed or len(pool.active) < 3:
            return False
        first = pool.word_turn if self.word_goes_by_turns else state.talk.caller
        seats = _able_to_bet(state, state.round_from(pool.last_blind if first == NOBODY else first))
        may_raise = state.rules.chips > 0 or pool.raises < self.most_raises
        if not may_raise or len(seats) < 2:
            return False
        pool.word_passed, pool.word_turn = True, state.after(seats[0])
        state.tell("has-word", seats[0], ["word-begins-with", "passing-the-word"], [])
        return state.ask(seats[:2] if self.word_is_passed_once else seats)

    def _tell(self, state: VyingState, kind: str, why: str, level: i64, more: i64) -> None:
        if state.log is not None:
            causes = [why] if why == "contest-claim" else [why, "contest-claim"]
            state.tell(kind, state.to_move, causes, [level, more])


def _raising(state: VyingState) -> Move:
    return calls.RAISE if state.pool.level > state.pool.base else calls.BET


def _able_to_bet(state: VyingState, seats: list[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat in state.pool.active and state.stack(seat) > 0]
