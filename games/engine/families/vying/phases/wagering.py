"""A contest between two: a claim, an answer, a wager and a reply."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.families.vying import calls, slugs
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.hands.grades import BEST, FAIR, MOST_STAKED, STRONG, WEAK
from games.engine.families.vying.phases.agreement import untimely_proposal
from games.engine.families.vying.phases.wager_policy import usual_call, worth_trying
from games.engine.families.vying.phases.wager_terms import WagerTerms, opponents_of, rule_of
from games.engine.families.vying.state.betting import ANSWERING, CLAIMING, REPLYING, WAGERING, Talk
from games.engine.families.vying.state.cards import HAS_ONE
from games.engine.families.vying.state.match import VyingState


class Wagering(Phase[VyingState]):
    """The first to claim is answered by each opponent in turn, until one contests.

    The claimant then names a wager, on the hands as they are or after a barter of them. A player
    may instead bet the rest: all that the side lacks for game.
    """

    def __init__(self, rules: VyingAssembly, contest: i64) -> None:
        super().__init__("wagering")
        self.contest = contest
        self.terms = WagerTerms(rules)

    def begin(self, state: VyingState) -> bool:
        state.talk = Talk(self.contest, state.players)
        return _put_to(state, state.in_turn(), CLAIMING, NOBODY)

    def legal_moves(self, state: VyingState) -> list[Move]:
        talk, terms = state.talk, self.terms
        moves: list[Move]
        if talk.stage == WAGERING:
            moves = terms.wagers_from(1)
        elif talk.stage == REPLYING:
            moves = [calls.PASS, calls.ACCEPT if calls.is_barter(talk.wager) else calls.CHALLENGE]
            if terms.may_raise and not talk.rests:
                moves += terms.wagers_from(talk.stake + 1)
        elif state.must_hold_combination() and not state.has_combination(state.to_move):
            moves = [calls.PASS]
        else:
            moves = [calls.PASS, self._entering(state)]
        return moves + terms.rests if terms.allows_rest(state) else moves

    def refusal(self, state: VyingState, move: Move) -> Event:
        seat, talk, terms = state.to_move, state.talk, self.terms
        if move in (calls.THROW_IN, calls.SHOW):
            return untimely_proposal(state, move)
        if calls.is_claim(move) and move != calls.CLAIM + self.contest:
            return Event("wrong-contest", seat, ["contest-order"], None, [self.contest])
        if calls.is_barter(move) and not terms.may_barter:
            return Event("no-barter", seat, [slugs.BARTER])
        if calls.is_rest(move):
            return terms.why_no_rest(state)
        if calls.wagers_a_sum(move):
            return terms.why_not_that_sum(state, move)
        if talk.stage == WAGERING:
            return Event("must-wager", seat, [slugs.WAGER, "contest-claim"])
        if talk.stage == REPLYING:
            why = [rule_of(talk.wager), "contest-claim"]
            return Event("must-reply", seat, why, None, [talk.wager])
        if move == self._entering(state):
            return Event("needs-combination", seat, [slugs.BLUFFING])
        kind = "must-claim" if talk.stage == CLAIMING else "must-answer"
        return Event(kind, seat, ["contest-claim"], None, [self.contest])

    def apply(self, state: VyingState, move: Move) -> bool:
        seat = state.to_move
        state.talk.said[seat] = move
        if move == calls.PASS:
            return self._pass(state, seat)
        if move == self._entering(state):
            return self._enter(state, seat)
        if move in (calls.CHALLENGE, calls.ACCEPT):
            self.terms.settle(state, seat)
            return False
        return self._wager(state, seat, move)

    def policy(self, state: VyingState, chance: Generator) -> Move:
        return usual_call(state, self.terms, chance)

    def options(self, state: VyingState, chance: Generator) -> list[Move]:
        return worth_trying(state, self.terms, self.legal_moves(state), chance)

    def _entering(self, state: VyingState) -> Move:
        return calls.CLAIM + self.contest if state.talk.stage == CLAIMING else calls.CONTEST

    def _enter(self, state: VyingState, seat: Seat) -> bool:
        talk = state.talk
        if state.must_hold_combination():
            state.told[seat] = HAS_ONE
        talk.least_grade, talk.most_grade = FAIR, BEST
        if talk.stage == CLAIMING:
            self._tell(state, "claim", "contest-claim", "contest-order")
            return _put_to(state, opponents_of(state, seat), ANSWERING, seat)
        self._tell(state, "contest", "contest-claim", "contest-answer")
        return _put_to(state, [talk.caller], WAGERING, seat)

    def _wager(self, state: VyingState, seat: Seat, call: Move) -> bool:
        talk, earlier = state.talk, state.talk.wager
        replaced = talk.stake if calls.is_rest(call) and calls.wagers_a_sum(earlier) else 0
        if replaced and not self.terms.rest_cancels:
            talk.standing = replaced
        talk.wager = call
        talk.stake = state.needs(seat) if calls.is_rest(call) else calls.sum_named(call)
        talk.rests += int(calls.is_rest(call))
        talk.least_grade, talk.most_grade = STRONG if talk.stake > MOST_STAKED[FAIR] else FAIR, BEST
        if calls.is_barter(call):
            talk.least_grade = talk.most_grade = WEAK
        if state.log is not None:
            why = [rule_of(call), "contest-claim"]
            if earlier != calls.NO_CALL and not replaced:
                why.append("rest-answered" if talk.rests else slugs.WAGER_RAISED)
            state.tell("wager", seat, why, [self.contest, call, talk.stake])
            if replaced:
                state.tell("replaced", NOBODY, ["rest-cancels-wager"], [replaced, talk.standing])
        against = opponents_of(state, seat) if talk.caller == NOBODY else [talk.caller]
        return _put_to(state, against, REPLYING, seat)

    def _pass(self, state: VyingState, seat: Seat) -> bool:
        stage = state.talk.stage
        if stage == CLAIMING:
            self._tell(state, "no-claim", "first-turn", "play-direction")
        elif stage == ANSWERING:
            self._tell(state, "gives-way", "contest-claim", "contest-answer")
        else:
            self._tell(state, "decline", "declined-wager", "contest-claim")
        if len(state.talk.waiting) > 1:
            return state.ask_next()
        self.terms.concede(state)
        return False

    def _tell(self, state: VyingState, kind: str, why: str, also: str) -> None:
        if state.log is not None:
            state.tell(kind, state.to_move, [why, also], [self.contest])


def _put_to(state: VyingState, seats: list[Seat], stage: i64, caller: Seat) -> bool:
    state.talk.stage, state.talk.caller = stage, caller
    return state.ask(seats)
