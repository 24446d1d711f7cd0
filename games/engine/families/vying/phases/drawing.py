"""Drawing cards towards a total, with all hands face up."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import only, spread
from games.engine.core.chance import Generator
from games.engine.core.events import POT, Event, Move, Seat
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import DRAW, PASS, TOTAL
from games.engine.families.vying.state.match import VyingState


class Drawing(Phase[VyingState]):
    """Each player takes all that are wanted before the next, and none at the target or above."""

    def __init__(self, rules: VyingAssembly) -> None:
        super().__init__("drawing")
        self.fee: i64 = rules.answers["total-draw-fee"]

    def begin(self, state: VyingState) -> bool:
        for seat in state.in_turn():
            if state.known[seat] != state.hands[seat] and state.log is not None:
                state.log.append(Event("expose", seat, ["total-draws"], spread(state.hands[seat])))
            state.known[seat] = state.hands[seat]
        return self._ask(state, state.in_turn())

    def legal_moves(self, state: VyingState) -> list[Move]:
        return [PASS, DRAW]

    def refusal(self, state: VyingState, move: Move) -> Event:
        return Event("must-draw", state.to_move, ["total-draws"])

    def apply(self, state: VyingState, move: Move) -> bool:
        seat, waiting = state.to_move, state.talk.waiting
        if move == PASS:
            state.tell("stands", seat, ["total-draws"], [_total(state, seat)])
            return self._ask(state, waiting[1:])
        state.pay(seat, POT, self.fee, ["total-draw-fee"])
        state.pool.antes[TOTAL] = state.pool.antes[TOTAL] + self.fee
        card = state.stock.pop(0)
        state.drawn[seat] = state.drawn[seat] | only(card)
        if state.log is not None:
            state.log.append(Event("draw", seat, ["total-draws"], [card], [1]))
        return self._ask(state, waiting)

    def policy(self, state: VyingState, chance: Generator) -> Move:
        """Draw while another hand is better, or while the target is far off."""
        seat, ranking = state.to_move, state.rules.by_total
        worths = [
            ranking.worth(state.cards_for(TOTAL, s), state.turned) for s in state.round_from(seat)
        ]
        is_far = 2 * (ranking.target - _total(state, seat)) > state.rules.scale.most_points
        return DRAW if worths[0] < max(worths) or (is_far and len(state.talk.waiting) > 1) else PASS

    def _ask(self, state: VyingState, seats: list[Seat]) -> bool:
        target = state.rules.by_total.target
        short = [seat for seat in seats if _total(state, seat) < target]
        return len(state.stock) > 0 and state.ask(short)


def _total(state: VyingState, seat: Seat) -> i64:
    return state.rules.scale.total_of(state.cards_for(TOTAL, seat))
