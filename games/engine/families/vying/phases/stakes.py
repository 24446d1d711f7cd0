"""What goes into the pool before anyone has seen a card."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.families.vying import calls
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.state.match import VyingState


class Antes(Phase[VyingState]):
    """Each contest has a pool. What an earlier deal left joins the first that is bet on."""

    def __init__(self, rules: VyingAssembly) -> None:
        super().__init__("antes")
        self.each: i64 = rules.answers["contest-stake"]

    def begin(self, state: VyingState) -> bool:
        rules, antes = state.rules, state.pool.antes
        if rules.chips:
            self._buy_counters(state)
        antes[rules.bet_on[0]] = state.pot
        if self.each:
            for seat in state.in_turn():
                state.put_in(seat, self.each * len(rules.contests))
            for contest in rules.contests:
                antes[contest] = antes[contest] + self.each * state.players
            state.tell("antes", NOBODY, ["contest-stake"], [self.each, len(rules.contests)])
        return False

    def _buy_counters(self, state: VyingState) -> None:
        """A player who has lost everything buys as many again, having first paid any debt."""
        chips = state.rules.chips
        if not state.deals:
            state.bought = [chips] * state.players
        for seat in state.in_turn():
            if not state.stack(seat):
                state.bought = state.bought.copy()
                state.bought[seat] = chips - state.scores[seat]
                state.tell("buys", seat, ["starting-chips", "bets-limited-by"], [chips])


class Blind(Phase[VyingState]):
    """One player bets unseen, and the others must meet it. With no `size`, the dealer names it."""

    def __init__(self, rules: VyingAssembly) -> None:
        super().__init__("blind")
        self.by_dealer: bool = rules.answers["blind"] != "after-dealer"
        self.size: i64 = rules.answers.get("blind-size", 0)

    def begin(self, state: VyingState) -> bool:
        seat = state.dealer if self.by_dealer else state.after(state.dealer)
        if not state.stack(seat):
            return False
        if self.size:
            _bet_blind(state, seat, min(self.size, state.stack(seat)), "blind", "blind-size")
            return False
        return state.ask([seat])

    def legal_moves(self, state: VyingState) -> list[Move]:
        return calls.with_sums(calls.BLIND, 1, _most_blind(state, state.to_move))

    def refusal(self, state: VyingState, move: Move) -> Event:
        seat = state.to_move
        if calls.BLIND <= move < calls.BET:
            why = ["stake-limit", "bets-limited-by"]
            return Event("limit", seat, why, None, [move, 1, _most_blind(state, seat)])
        return Event("must-blind", seat, ["blind"])

    def apply(self, state: VyingState, move: Move) -> bool:
        _bet_blind(state, state.to_move, calls.sum_named(move), "blind", "stake-limit")
        return False

    def policy(self, state: VyingState, chance: Generator) -> Move:
        return calls.BLIND + 1

    def options(self, state: VyingState, chance: Generator) -> list[Move]:
        return [calls.BLIND + 1]


class Straddling(Phase[VyingState]):
    """Each player in turn may double the blind, until one will not or it has gone once round."""

    def __init__(self) -> None:
        super().__init__("straddling")

    def begin(self, state: VyingState) -> bool:
        blind = state.pool.last_blind
        if blind == NOBODY:
            return False
        return state.ask(state.round_from(state.after(blind))) and self._can_double(state)

    def legal_moves(self, state: VyingState) -> list[Move]:
        return [calls.PASS, calls.STRADDLE]

    def refusal(self, state: VyingState, move: Move) -> Event:
        return Event("must-straddle", state.to_move, ["straddles"])

    def apply(self, state: VyingState, move: Move) -> bool:
        if move == calls.PASS:
            state.tell("no-straddle", state.to_move, ["straddles"], [])
            return False
        _bet_blind(state, state.to_move, 2 * max(state.pool.blinds), "straddle", "straddles")
        return state.ask_next() and self._can_double(state)

    def policy(self, state: VyingState, chance: Generator) -> Move:
        return calls.PASS

    def _can_double(self, state: VyingState) -> bool:
        return 2 * max(state.pool.blinds) <= _most_blind(state, state.to_move)


def _most_blind(state: VyingState, seat: Seat) -> i64:
    limit = state.rules.stake_limit or calls.LARGEST_SUM
    return min(limit, state.stack(seat) + state.pool.blinds[seat])


def _bet_blind(state: VyingState, seat: Seat, amount: i64, kind: str, why: str) -> None:
    pool = state.pool
    state.put_in(seat, amount - pool.blinds[seat])
    pool.blinds[seat] = pool.staked[seat] = amount
    pool.last_blind = seat
    state.tell(kind, seat, ["blind", why], [amount])
