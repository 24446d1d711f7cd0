"""Ordinary play at main chabut: draw until the target is near, and never show early."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Card, gathered
from games.engine.core.chance import Generator
from games.engine.old.chabut.hands import highest_total
from games.engine.old.chabut.rules import KEEL, Rules
from games.engine.old.chabut.seats import DRAWING, PASSED
from games.engine.old.chabut.state import DRAW, PASS, SHOW, ChabutState
from games.engine.old.chabut.unseen import misfit
from games.engine.old.search.tactics import Tactics, headed_by
from games.engine.old.state import Move, Seat, State, View

#: A player stands within so many pips of the target.
_NEAR: Final = 4
#: Hands tried for a seat that has passed, before it is believed to have passed low.
_TRIES: Final = 8
#: Fitting hidden hands to what their holders have done is slow, and slower for each card.
_WORK_TO_FIT_A_CARD: Final = 12


def is_near(hand: list[Card], rules: Rules) -> bool:
    return highest_total(hand, rules) >= rules.pip_target - _NEAR


class ChabutTactics(Tactics):
    def __init__(self, state: ChabutState) -> None:
        super().__init__()
        self.move_work = 2
        self.caution = 1.0
        self.sample_work = 10
        for seat in range(state.players):
            if state.seats.status[seat] != DRAWING or len(state.hands[seat]) > KEEL:
                self.sample_work += _WORK_TO_FIT_A_CARD * len(state.hands[seat])

    def imagine(self, view: View, chance: Generator) -> State:
        state = view.sample(chance)
        assert isinstance(state, ChabutState)
        for seat in state.seats.done:
            if state.seats.status[seat] == PASSED and not state.seats.open[seat]:
                _give_reason_to_pass(state, seat, chance)
        return state

    def own_cards(self, state: State, seat: Seat) -> i64:
        assert isinstance(state, ChabutState)
        return gathered(state.hands[seat])

    def habit(self, state: State, chance: Generator) -> Move:
        assert isinstance(state, ChabutState)
        moves = state.legal_moves()
        if PASS in moves and is_near(state.hands[state.to_move], state.rules):
            return PASS
        return DRAW if DRAW in moves else PASS

    def options(self, state: State, chance: Generator) -> list[Move]:
        moves = [move for move in state.legal_moves() if move != SHOW]
        return headed_by(self.habit(state, chance), moves)


def _give_reason_to_pass(state: ChabutState, seat: Seat, chance: Generator) -> None:
    """Look in the stock for a hand of this size on which a player would stand."""
    size: i64 = len(state.hands[seat])
    if is_near(state.hands[seat], state.rules):
        return
    cards = state.hands[seat] + state.stock
    for _ in range(_TRIES):
        for place in range(size):
            other = place + chance.below(len(cards) - place)
            cards[place], cards[other] = cards[other], cards[place]
        hand = cards[:size]
        if is_near(hand, state.rules) and not misfit(hand, PASSED, state.rules):
            state.hands[seat], state.stock = hand, cards[size:]
            return
