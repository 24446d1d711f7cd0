"""Play in which the winning count must be claimed, and a wrong claim or closing is forfeit."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.assembly import Phase, headed_by
from games.engine.core.chance import Generator
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.families.tricks.layout import Layout
from games.engine.families.tricks.play.phase import Play
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases.calls import CLAIM, CLOSE, DRAW, SWAP
from games.engine.phases.settlement.result import FORFEITED, PLAYED_OUT, STOPPED

_WHY: Final = ["deal-won-by", "winning-number"]


class Claiming(Phase[Layout]):
    """It adds the leader's claim to `Play`. While no card is due, the leader has yet to draw."""

    def __init__(self, rules: TrickRules) -> None:
        super().__init__("play")
        self.play: Final = Play(rules)
        self.number: i64 = rules.answers["winning-number"]
        has_two_sides = rules.match.two_sides or rules.dealing.hands == 2
        if rules.bids or not (has_two_sides and rules.counts_points):
            raise ImpossibleRulesError(
                "A count is claimed (deal-won-by) only where two sides play for card points, "
                "with no declarer.",
                ["deal-won-by", "what-counts", "partnerships", "players", "auction"],
            )

    def begin(self, state: Layout) -> bool:
        return self.play.begin(state)

    def legal_moves(self, state: Layout) -> list[Move]:
        if not state.card_is_due:
            return [*self._drawing_moves(state), CLAIM]
        moves = self.play.legal_moves(state)
        return moves if state.trick.size else [*moves, CLAIM]

    def refusal(self, state: Layout, move: Move) -> Event:
        if not state.card_is_due:
            return Event("to-draw", state.to_move, ["closing-before-draw", "drawing"])
        if move == CLAIM:
            return Event("no-claiming", state.to_move, ["deal-won-by"])
        return self.play.refusal(state, move)

    def apply(self, state: Layout, move: Move) -> bool:
        if move == CLAIM:
            self._claim(state)
            return False
        if move == DRAW:
            self.play.draw_on_request(state)
            return True
        was_to_draw, tricks = not state.card_is_due, len(state.taken)
        if not self.play.apply(state, move):
            self._judge_closer(state)
            return False
        is_to_draw = was_to_draw or len(state.taken) > tricks
        if is_to_draw and state.trick_rules.draws_on_request and state.stock_is_open():
            state.hold_play()
        return True

    def policy(self, state: Layout, chance: Generator) -> Move:
        if self._may_claim_rightly(state):
            return CLAIM
        if state.card_is_due:
            return self.play.policy(state, chance)
        return SWAP if SWAP in self._drawing_moves(state) else DRAW

    def options(self, state: Layout, chance: Generator) -> list[Move]:
        if self._may_claim_rightly(state):
            return [CLAIM]
        if state.card_is_due:
            return self.play.options(state, chance)
        return headed_by(self.policy(state, chance), self._drawing_moves(state))

    def _drawing_moves(self, state: Layout) -> list[Move]:
        return [DRAW, SWAP, CLOSE] if SWAP in self.play.remarks.open_to(state) else [DRAW, CLOSE]

    def _has_enough(self, state: Layout, seat: Seat) -> bool:
        return state.points_of(state.side_of(seat)) >= self.number

    def _may_claim_rightly(self, state: Layout) -> bool:
        return not state.trick.size and self._has_enough(state, state.to_move)

    def _claim(self, state: Layout) -> None:
        seat = state.to_move
        side, is_right = state.side_of(seat), self._has_enough(state, seat)
        state.hold_play()
        state.tell("claim" if is_right else "wrong-claim", seat, _WHY, [state.points_of(side)])
        if not is_right:
            _forfeit(state, seat)
        elif state.closer != NOBODY and state.side_of(state.closer) != side:
            _fail_closer(state)
        else:
            state.winners, state.ending = side, STOPPED

    def _judge_closer(self, state: Layout) -> None:
        was_closed = state.ending == PLAYED_OUT and state.closer != NOBODY
        if was_closed and not self._has_enough(state, state.closer):
            _fail_closer(state)


def _fail_closer(state: Layout) -> None:
    state.tell("closing-failed", state.closer, ["stock-closing", *_WHY], [])
    _forfeit(state, state.closer)


def _forfeit(state: Layout, seat: Seat) -> None:
    state.winners, state.ending = state.dealt & ~state.side_of(seat), FORFEITED
