"""Opening a contest's pool, and paying it out."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.events import NOBODY, POT, Seat
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import COMBINATION
from games.engine.families.vying.phases.showdown import best_of, by_precedence, show, show_down
from games.engine.families.vying.state.betting import Talk
from games.engine.families.vying.state.match import VyingState


class Entering(Phase[VyingState]):
    """Everyone is in each contest, whoever folded in the last. A blind is bet on the first."""

    def __init__(self, contest: i64) -> None:
        super().__init__("entering")
        self.contest = contest

    def begin(self, state: VyingState) -> bool:
        pool, rules = state.pool, state.rules
        state.talk = Talk(self.contest, state.players)
        pool.active = state.in_turn()
        pool.staked = (
            pool.blinds if self.contest == rules.bet_on[0] else rules.nothing_each
        ).copy()
        pool.level = max(pool.staked)
        pool.opened = pool.met = pool.abandoned = False
        if len(rules.contests) > 1:
            state.tell("next-contest", NOBODY, ["contest-order", "unbet-contests"], [self.contest])
        return False


class Payout(Phase[VyingState]):
    """What nobody wins stays in the pot for the next deal."""

    def __init__(self, rules: VyingAssembly) -> None:
        super().__init__("payout")
        answers = rules.answers
        self.unopened: str = answers.get("unopened-pool", "")
        self.unopened_fee: i64 = answers.get("unopened-fee", 0)
        self.unmet_takes_pool: bool = answers.get("unmet-takes-pool", True)
        self.unmet_fee: i64 = answers["unmet-fee"]
        self.last_refuser_pays: bool = answers.get("unmet-fee-from") == "last-to-refuse"
        self.premium_uncalled: bool = answers.get("premium-uncalled", False)

    def begin(self, state: VyingState) -> bool:
        pool = state.pool
        if pool.abandoned and self.unopened != "hands-shown":
            self._unopened(state)
        elif len(pool.active) == 1:
            self._uncalled(state, pool.active[0])
        else:
            self._showdown(state)
        return False

    def _unopened(self, state: VyingState) -> None:
        pool = state.pool
        if self.unopened == "dealer-takes":
            taker = state.dealer if state.dealer in pool.active else pool.active[-1]
            _take(state, "unopened", taker, _whole(state), "unopened-pool")
            return
        state.tell("unopened", NOBODY, ["unopened-pool"], [])
        state.record("unopened", NOBODY, 0)
        for seat in state.in_turn():
            state.pay(seat, POT, self.unopened_fee, ["unopened-fee"])

    def _uncalled(self, state: VyingState, winner: Seat) -> None:
        pool = state.pool
        unmet = pool.opened and not pool.met
        if unmet and not self.unmet_takes_pool:
            state.pay(POT, winner, pool.staked[winner], ["unmet-takes-pool"])
            state.record("uncalled", NOBODY, 0)
        else:
            _take(state, "uncalled", winner, _whole(state), "contest-claim")
            earned = _premium(state, winner, True)
            if earned and self.premium_uncalled:
                show(state, winner, False)
                _pay_premiums(state, [winner], [winner])
        if unmet:
            others = state.round_from(winner)[1:]
            for seat in [state.to_move] if self.last_refuser_pays else others:
                state.pay(seat, winner, self.unmet_fee, ["unmet-fee", "unmet-fee-from"])

    def _showdown(self, state: VyingState) -> None:
        """A player who saw for less wins no more than that from each of the others."""
        pool = state.pool
        seats = by_precedence(state, pool.active)
        worths = show_down(state, seats, [])
        levels = sorted({pool.staked[seat] for seat in seats})
        winners: list[Seat] = []
        paid: i64 = 0
        for level in levels:
            within = pool.antes[state.talk.contest] + sum([min(s, level) for s in pool.staked])
            amount = (_whole(state) if level == levels[-1] else within) - paid
            paid += amount
            rivals = [seat for seat in seats if pool.staked[seat] >= level]
            if len(rivals) == 1:
                state.pay(POT, rivals[0], amount, ["bets-limited-by"])
                continue
            best = best_of(state, rivals, worths)
            winners = winners if level > levels[0] else best
            _share(state, best, amount)
        _pay_premiums(state, seats, winners)


def _whole(state: VyingState) -> i64:
    return state.pool.antes[state.talk.contest] + sum(state.pool.staked)


def _take(state: VyingState, how: str, seat: Seat, amount: i64, why: str) -> None:
    state.gain(POT, -amount)
    state.gain(seat, amount)
    state.record(how, seat, amount)
    if state.log is not None:
        state.tell("takes", seat, [why], [state.talk.contest, amount, int(how == "shown")])


def _share(state: VyingState, winners: list[Seat], amount: i64) -> None:
    """Odd counters go to those with precedence."""
    if not winners:
        state.tell("unwon", NOBODY, ["contest-claim"], [amount])
        state.record("shown", NOBODY, 0)
    for place, seat in enumerate(winners):
        share = amount // len(winners) + int(place < amount % len(winners))
        _take(state, "shown", seat, share, "ties" if len(winners) > 1 else "contest-order")


def _premium(state: VyingState, seat: Seat, has_won: bool) -> i64:
    if state.talk.contest != COMBINATION:
        return 0
    held = state.holding(seat).combination
    if held is None:
        return 0
    return held.premium if has_won else held.premium_if_beaten


def _pay_premiums(state: VyingState, shown: list[Seat], winners: list[Seat]) -> None:
    """Those who earn one do not pay each other, unless the combination has a sum for that."""
    earners = [seat for seat in shown if _premium(state, seat, seat in winners)]
    for seat in earners:
        held = state.holding(seat).combination
        assert held is not None
        for payer in state.round_from(seat)[1:]:
            due = _premium(state, seat, seat in winners)
            state.pay(
                payer, seat, held.premium_from_earners if payer in earners else due, [held.rule]
            )
