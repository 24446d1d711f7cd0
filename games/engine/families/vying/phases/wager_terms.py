"""Which wagers may be made, and what each is worth when it is taken up or declined."""

from mypy_extensions import i64

from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.families.vying import calls, slugs
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.phases.showdown import best_of, by_precedence, show_down
from games.engine.families.vying.state.betting import ANSWERING, CLAIMING, REPLYING, WAGERING
from games.engine.families.vying.state.match import VyingState


class WagerTerms:
    """`rests` has the ways of betting the rest, and `most_rests` says how many a contest allows."""

    def __init__(self, rules: VyingAssembly) -> None:
        answers = rules.answers
        self.limit: i64 = rules.stake_limit
        self.may_raise: bool = answers.get(slugs.WAGER_RAISED, False)
        self.may_barter: bool = answers[slugs.BARTER]
        self.barter_kept: bool = answers.get(slugs.BARTER_KEPT, True)
        self.partners_help: bool = answers.get("wager-hands") == "best-of-side"
        self.unopposed: i64 = answers["unopposed-claim"]
        self.declined: i64 = answers["declined-wager"]
        self.losers_pay: bool = answers["points-from"] == "losers"
        self.ends_at_once: bool = answers.get("target-reached") == "at-once"
        self.rests: list[Move] = []
        if answers.get(slugs.REST):
            self.rests = [calls.REST, calls.REST_BARTER] if self.may_barter else [calls.REST]
        self.most_rests: i64 = 2 if answers.get("rest-answered") else 1
        self.rest_on_any_turn: bool = answers.get(slugs.REST_OFFERED) == "any-turn"
        self.rest_cancels: bool = answers.get("rest-cancels-wager", True)
        self.rest_wins_game: bool = answers.get(slugs.REST_STAKE) == "winner-needs"

    def wagers_from(self, least: i64) -> list[Move]:
        wagers = calls.with_sums(calls.WAGER, least, self.limit)
        if self.may_barter:
            wagers += calls.with_sums(calls.BARTER, least, self.limit)
        return wagers

    def allows_rest(self, state: VyingState) -> bool:
        talk = state.talk
        if talk.rests >= self.most_rests or not state.needs(state.to_move):
            return False
        return self.rest_on_any_turn or talk.stage >= WAGERING

    def why_no_rest(self, state: VyingState) -> Event:
        seat = state.to_move
        if not self.rests or not state.needs(seat):
            return Event("no-rest", seat, [slugs.REST, "match-end"])
        if state.talk.rests:
            return Event("rest-stands", seat, ["rest-answered", slugs.REST])
        return Event("rest-too-soon", seat, [slugs.REST_OFFERED, slugs.REST])

    def why_not_that_sum(self, state: VyingState, call: Move) -> Event:
        seat, talk = state.to_move, state.talk
        if talk.stage < WAGERING:
            rule = slugs.BARTER_OFFERED if calls.is_barter(call) else slugs.WAGER
            return Event("wager-too-soon", seat, [rule, "contest-claim"])
        least = talk.stake + 1
        if talk.stage == REPLYING and (talk.rests or not self.may_raise or least > self.limit):
            return Event("no-larger-wager", seat, [slugs.WAGER_RAISED, "stake-limit"])
        return Event("limit", seat, ["stake-limit"], None, [call, least, self.limit])

    def concede(self, state: VyingState) -> None:
        """All who could have answered have passed."""
        talk = state.talk
        if talk.stage == CLAIMING:
            state.tell("unclaimed", NOBODY, ["contest-unclaimed", "contest-claim"], [talk.contest])
            state.record("unclaimed", NOBODY, 0)
        elif talk.stage == ANSWERING:
            losers = opponents_of(state, talk.caller)
            self._award(state, "unopposed", talk.caller, losers, self.unopposed, "unopposed-claim")
        else:
            points = self.declined + talk.standing
            self._award(state, "declined", talk.caller, [state.to_move], points, "declined-wager")

    def settle(self, state: VyingState, taker: Seat) -> None:
        talk, match = state.talk, state.rules.match
        bettor, barter = talk.caller, calls.is_barter(talk.wager)
        how = "barter" if barter else "challenge"
        if state.log is not None:
            state.tell(how, taker, [rule_of(talk.wager), "wager-hands", "contest-claim"], [bettor])
        if barter:
            state.swap_hands(bettor, taker)
        two: list[Seat] = [bettor, taker]
        seats = by_precedence(state, state.in_turn() if self.partners_help else two)
        best = best_of(state, seats, show_down(state, seats, two if barter else []))
        if barter and not self.barter_kept:
            state.swap_hands(bettor, taker)
            state.tell("hands-back", bettor, [slugs.BARTER_KEPT], [])
        if len(best) != 1:
            state.tell("void", NOBODY, ["contest-claim"], [talk.contest])
            state.record(how, NOBODY, 0)
        elif match.same_side(best[0], bettor):
            self._award(
                state, how, best[0], [taker], talk.stake + talk.standing, rule_of(talk.wager)
            )
        elif calls.is_rest(talk.wager):
            stake = state.needs(best[0]) if self.rest_wins_game else talk.stake
            self._award(state, how, best[0], [bettor], stake + talk.standing, slugs.REST_STAKE)
        else:
            self._award(state, how, best[0], [bettor], talk.stake, "challenger-gains")

    def _award(
        self, state: VyingState, how: str, winner: Seat, losers: list[Seat], points: i64, why: str
    ) -> None:
        """Where losers pay, each side that lost pays the whole sum."""
        match = state.rules.match
        if self.losers_pay:
            paying = losers[:1] if match.two_sides else losers
            for loser in paying:
                state.score_side(loser, -points)
            points *= len(paying)
        state.score_side(winner, points)
        state.record(how, winner, points)
        if state.log is not None:
            state.tell("gain", winner, [why, "points-from"], [state.talk.contest, points])
        if self.ends_at_once and match.target_is_reached(state.scores):
            state.tell("game-made", winner, ["target-reached", "target-score"], [])
            state.skip_to_settlement()


def opponents_of(state: VyingState, seat: Seat) -> list[Seat]:
    match = state.rules.match
    return [other for other in state.round_from(seat) if not match.same_side(seat, other)]


def rule_of(wager: Move) -> str:
    """The parameter that allows a wager."""
    if calls.is_rest(wager):
        return slugs.REST
    return slugs.BARTER if calls.is_barter(wager) else slugs.WAGER
