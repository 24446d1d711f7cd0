"""Taking the turned card into a hand."""

from games.engine.core.cards import Cards, first_of, holds, of_ranks, only, whole_suit
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Move, Seat
from games.engine.phases.calls import DISCARD, PASS
from games.engine.phases.exchange.discarding import Discarding
from games.engine.phases.exchange.stock import take_up_stock
from games.engine.phases.rules import DealRules
from games.engine.phases.state import DealState
from games.engine.phases.trumps.ranking import suit_index


class Robbing(Discarding):
    """By the dealer or by the holder of a certain trump, and only if its suit is trumps.

    Where the turned card is itself that trump, the dealer counts as holding it.
    """

    def __init__(self, rules: DealRules) -> None:
        super().__init__("robbing", "turned-trump")
        how: str = rules.answers["turned-trump"]
        self.is_dealers = how.startswith("dealer")
        self.is_optional = how.endswith("may-take")
        self.waits_for_turn = how == "holder-in-turn-may-take"
        self.takes_stock = how == "holder-takes-stock"
        self.ranks: Cards = of_ranks(rules.answers.get("robbing-ranks", []))

    def begin(self, state: DealState) -> bool:
        if state.ranking.suit != suit_index(state.turned):
            return False
        seat = self._robber(state)
        if seat == NOBODY or not holds(state.in_play, seat):
            return False
        state.to_move = seat
        if self.takes_stock:
            _take_turned(state)
            take_up_stock(state, seat, False, ["turned-trump"])
        return not self.takes_stock

    def legal_moves(self, state: DealState) -> list[Move]:
        moves = super().legal_moves(state)
        return [PASS, *moves] if self.is_optional else moves

    def random_move(self, state: DealState, chance: Generator) -> Move:
        if self.is_optional:
            return super().random_move(state, chance)
        return DISCARD + chance.one_of(state.hands[state.to_move].cards)

    def apply(self, state: DealState, move: Move) -> bool:
        if move == PASS:
            state.tell("leave-turned", state.to_move, ["turned-trump"], [])
        else:
            self.discard(state, move - DISCARD)
            _take_turned(state)
        return False

    def shows(self, state: DealState, seat: Seat) -> bool:
        """A seat that holds an entitling trump shows it."""
        held = state.hands[seat].cards & self.ranks & whole_suit(state.turned)
        if held:
            state.hands[seat].shown |= only(first_of(held))
            state.show("entitled", seat, ["turned-trump", "robbing-ranks"], [first_of(held)])
        return bool(held)

    def _robber(self, state: DealState) -> Seat:
        if self.is_dealers or holds(self.ranks, state.turned):
            return state.dealer
        if self.waits_for_turn:
            return NOBODY
        for seat in state.in_turn(state.in_play):
            if self.shows(state, seat):
                return seat
        return NOBODY


def _take_turned(state: DealState) -> None:
    state.hands[state.to_move].add_openly(state.turned)
    state.turned_lies = False
    if state.log is not None:
        state.show("take-up", state.to_move, ["turned-trump"], [state.turned])
