"""Having seen some cards, the dealer may call for every stake to be doubled."""

from games.engine.core.assembly import Phase
from games.engine.core.chance import Generator
from games.engine.core.events import Event, Move, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.calls import ACCEPT, DECLINE, DOUBLE
from games.engine.families.banking.phases.refusals import out_of_place
from games.engine.families.banking.phases.sides import stakers
from games.engine.families.banking.seats import WITHDRAWN
from games.engine.families.banking.state import BankingState


class Doubling(Phase[BankingState]):
    """Where a player may refuse, that gives up the stake and the hand."""

    def __init__(self, answers: Answers) -> None:
        super().__init__("doubling")
        self.binds: bool = answers["dealer-doubles"] == "binding"

    def begin(self, state: BankingState) -> bool:
        state.to_move = state.dealer
        return True

    def legal_moves(self, state: BankingState) -> list[Move]:
        return [ACCEPT if state.doubled else DOUBLE, DECLINE]

    def refusal(self, state: BankingState, move: Move) -> Event:
        return out_of_place(state, move, "dealer-doubles")

    def apply(self, state: BankingState, move: Move) -> bool:
        seat, why = state.to_move, ["dealer-doubles"]
        if move == DOUBLE:
            state.doubled = True
            state.tell("double", seat, why, [])
            if self.binds:
                for staker in stakers(state):
                    _double(state, staker)
                return False
        elif move == ACCEPT:
            state.tell("double-accepted", seat, why, [])
            _double(state, seat)
        elif state.doubled:
            state.tell("double-refused", seat, why, [])
            state.pay(seat, state.dealer, state.seats.stake(seat, True), why)
            state.seats.stop(seat, WITHDRAWN)
        else:
            state.tell("no-double", seat, why, [])
            return False
        state.to_move = state.after(seat)
        return state.to_move != state.dealer

    def policy(self, state: BankingState, chance: Generator) -> Move:
        """Always accept. Double on cards that count well for their number."""
        if state.doubled:
            return ACCEPT
        rules, seen = state.rules, state.seats.hands[state.dealer][: state.looked_at]
        count, best = rules.counting.count_of(seen), rules.counting.best
        is_good = 3 * best * len(seen) <= 4 * count * rules.hand_size and count <= best
        return DOUBLE if is_good else DECLINE


def _double(state: BankingState, seat: Seat) -> None:
    seats = state.seats
    seats.first_stakes[seat] = 2 * seats.first_stakes[seat]
    seats.second_stakes[seat] = 2 * seats.second_stakes[seat]
