"""The end of a deal: the count, the verdict and the payments."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import NO_CARD, first_of, holds, only, spread
from games.engine.core.events import NOBODY, Seat
from games.engine.phases import slugs
from games.engine.phases.rules import DealRules
from games.engine.phases.settlement.measures import chiefs_held, lead_in_points, takes_every_trick
from games.engine.phases.settlement.paying import make_payments, side_at_target
from games.engine.phases.settlement.result import COUNTED_OUT, PASSED, PLAYED_OUT, WON, Result
from games.engine.phases.settlement.verdict import Verdict
from games.engine.phases.state import DealState


class Settlement(Phase[DealState]):
    def __init__(self, rules: DealRules) -> None:
        super().__init__("settling")
        answers = rules.answers
        self.verdict = Verdict(answers)
        self.after_play = rules.payments_at("after-play")
        self.after_passing = rules.payments_at("all-pass")
        self.leftovers_go_to: str = answers.get("leftover-points", "nobody")
        self.minds_level_points: bool = "tied-deal" in answers
        self.names_winner: bool = "deal-won-by" in answers
        self.game_values: list[int] = answers.get("game-values", [0])
        self.rubber_bonus: i64 = answers.get("rubber-bonus", 0)

    def begin(self, state: DealState) -> bool:
        result = Result(state.dealer, state.calls, state.ending, state.pot)
        if state.ending == PASSED:
            make_payments(state, self.after_passing)
        elif state.ending == COUNTED_OUT:
            state.winners, result.outcome = side_at_target(state), WON
            state.tell("counted-out", NOBODY, ["counting-out"], spread(state.winners))
        else:
            self._settle(state, result)
        _record(state, result)
        if self.game_values[0]:
            self._mark_game(state)
        return False

    def _settle(self, state: DealState, result: Result) -> None:
        _reveal_partner(state)
        if self.leftovers_go_to != "nobody" and state.ending == PLAYED_OUT:
            _count_leftovers(state, self.leftovers_go_to == "declarer")
        result.outcome = self.verdict.reach(state)
        if state.team:
            result.chiefs = chiefs_held(state.team, state)
            result.is_sweep = takes_every_trick(state.team, state)
        if state.log is not None:
            self._tell(state, result)
        make_payments(state, self.after_play)
        state.pot_stood = state.pot > 0 and not state.pot_is_drawn_on
        state.was_tied = not state.winners or (
            self.minds_level_points
            and not any(lead_in_points(side, state, False) for side in state.sides())
        )

    def _tell(self, state: DealState, result: Result) -> None:
        rules, contract = state.rules, state.bid.contract
        sides = state.sides()
        if contract.goal == "most-tricks" and state.team and not rules.match.two_sides:
            sides = [state.team, *[only(seat) for seat in spread(state.in_play & ~state.team)]]
        for side in sides:
            figures: list[i64] = [state.tricks_of(side), state.points_of(side), *spread(side)]
            state.tell("count", NOBODY, ["what-counts", "counting", "partnerships"], figures)
        if state.declarer != NOBODY:
            why = [contract.goal_rule, slugs.PLURALITY_WINS]
            why += [] if state.is_made else [slugs.OPPONENT_TAKES_POT]
            state.tell(f"contract-{result.outcome}", state.declarer, why, spread(state.winners))
        elif self.names_winner:
            why = ["deal-won-by", "winning-number", "ties", slugs.DRAWN_DEAL]
            state.tell(f"deal-{result.outcome}", NOBODY, why, spread(state.winners))
        elif self.minds_level_points and not state.winners:
            state.tell("deal-level", NOBODY, ["tied-deal"], [])
        if result.chiefs:
            state.tell("chiefs", state.declarer, [slugs.CHIEFS_COUNTED], [result.chiefs])
        if rules.announces_before and state.team and not result.is_sweep:
            if state.announcer != NOBODY:
                state.tell("sweep-missed", state.announcer, [slugs.SWEEP_ANNOUNCED], [])
            elif not state.tricks_of(~state.team):
                state.tell("sweep-unannounced", state.declarer, [slugs.SWEEP_ANNOUNCED], [])

    def _mark_game(self, state: DealState) -> None:
        """A game of a rubber is worth the more, the less its losers have scored."""
        side = side_at_target(state)
        if not side:
            return
        losers = [seat for seat in state.round_from(0) if not holds(side, seat)]
        reached = max([state.scores[seat] + state.gains[seat] for seat in losers])
        value: i64 = self.game_values[min(max(int(reached), 0), len(self.game_values) - 1)]
        if state.games[first_of(side)] + 1 == state.rules.match.rubber_games:
            value += self.rubber_bonus
        state.rubber_points = [
            state.rubber_points[seat] + (value if holds(side, seat) else i64(0))
            for seat in range(state.players)
        ]
        state.tell("game-value", NOBODY, ["game-values", "rubber-bonus"], [value, *spread(side)])


def tricks_by_seat(state: DealState) -> list[i64]:
    """Fixed partners' tricks are counted together."""
    if not state.rules.match.two_sides:
        return [hand.tricks for hand in state.hands]
    return _in_pairs(
        state.tricks_of(state.fixed_side(0)), state.tricks_of(state.fixed_side(1)), state
    )


def points_by_seat(state: DealState) -> list[i64]:
    if state.team:
        return [state.points_of(state.side_of(seat)) for seat in state.round_from(0)]
    if not state.rules.match.two_sides:
        return [hand.points for hand in state.hands]
    return _in_pairs(
        state.points_of(state.fixed_side(0)), state.points_of(state.fixed_side(1)), state
    )


def _in_pairs(even: i64, odd: i64, state: DealState) -> list[i64]:
    return [odd if seat & 1 else even for seat in state.round_from(0)]


def _reveal_partner(state: DealState) -> None:
    if state.called != NO_CARD:
        holder = state.holder_of(only(state.called))
        if holder != NOBODY:
            state.team |= only(holder)
            state.hands[holder].shown |= only(state.called)
        state.called = NO_CARD


def _count_leftovers(state: DealState, for_declarer: bool) -> None:
    seat: Seat = state.declarer if for_declarer else state.last_taker
    if seat == NOBODY:
        return
    cards = state.stock + state.face_up
    for hand in state.hands:
        cards = cards + hand.discards
    points: i64 = sum([state.ranking.points[card] for card in cards])
    state.hands[seat].points += points
    state.tell("leftovers", seat, ["leftover-points"], [points])


def _record(state: DealState, result: Result) -> None:
    result.declarer, result.trump = state.declarer, state.ranking.suit
    result.contract = state.bid.contract.name
    result.made, result.winners = state.is_made, state.winners
    result.declarers_tricks = state.tricks_of(state.team)
    result.tricks, result.gains = tricks_by_seat(state), state.gains
    result.points = points_by_seat(state) if state.rules.counts_points else result.tricks
    state.last_result = result
