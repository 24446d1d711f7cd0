"""The hands are shown in turn, the dealer's last."""

from games.engine.core.assembly import Phase
from games.engine.core.chance import Generator
from games.engine.core.events import Event, Move, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.calls import SHOW, THROW
from games.engine.families.banking.hands.causes import deciding_rules
from games.engine.families.banking.hands.named import MAY_BE_THROWN, OUT_OF_PLAY
from games.engine.families.banking.hands.worth import OUT, Ranking
from games.engine.families.banking.phases.refusals import out_of_place
from games.engine.families.banking.phases.side_payments import SidePayment
from games.engine.families.banking.seats import HAS_NATURAL, PASSED, THROWN
from games.engine.families.banking.state import BankingState


class Showing(Phase[BankingState]):
    """One who has stood has no more to say. Any other shows the hand or throws it down unseen."""

    def __init__(self, answers: Answers, ranking: Ranking) -> None:
        super().__init__("showing")
        self.ranking = ranking
        self.bust_payment = SidePayment(answers, "over-target")
        thrown = [n.rule for n in ranking.names if n.standing in (OUT_OF_PLAY, MAY_BE_THROWN)]
        self.reasons_to_throw = [*thrown[::-1], "pip-target", "pip-count", "showdown"]

    def begin(self, state: BankingState) -> bool:
        if state.playing():
            state.to_move = state.playing()[0]
            return True
        for seat in state.every_hand():
            if state.seats.is_live(seat) and state.seats.status[seat] != HAS_NATURAL:
                self._show(state, seat)
                self._charge_if_over(state, seat)
        return False

    def legal_moves(self, state: BankingState) -> list[Move]:
        worth = self.ranking.worth_of(state.seats.hands[state.to_move])
        if worth.strength == OUT:
            return [THROW]
        return [SHOW, THROW] if worth.may_be_thrown else [SHOW]

    def refusal(self, state: BankingState, move: Move) -> Event:
        seat = state.to_move
        if move == THROW:
            return Event("not-out", seat, self.reasons_to_throw)
        if move != SHOW:
            return out_of_place(state, move, "hand-drawing")
        named = self.ranking.worth_of(state.seats.hands[seat]).named
        return Event("is-out", seat, ["pip-target" if named is None else named.rule, "showdown"])

    def apply(self, state: BankingState, move: Move) -> bool:
        seat = state.to_move
        if move == SHOW:
            self._show(state, seat)
        else:
            # Naming only the rule that applied would tell the table which hand was thrown.
            state.tell("throw", seat, self.reasons_to_throw, [])
            self._charge_if_over(state, seat)
        state.seats.stop(seat, PASSED if move == SHOW else THROWN)
        waiting = state.playing()
        if waiting:
            state.to_move = waiting[0]
        return bool(waiting)

    def policy(self, state: BankingState, chance: Generator) -> Move:
        return self.legal_moves(state)[0]

    def options(self, state: BankingState, chance: Generator) -> list[Move]:
        """A hand that is thrown down can only lose."""
        return [self.policy(state, chance)]

    def _show(self, state: BankingState, seat: Seat) -> None:
        state.seats.open[seat] = True
        if state.log is not None:
            why = ["showdown", *deciding_rules(state.seats.hands[seat], self.ranking)]
            state.tell_of_hand("show", seat, why)

    def _charge_if_over(self, state: BankingState, seat: Seat) -> None:
        if self.bust_payment.amount and self.ranking.counting.pips_over(state.seats.hands[seat]):
            self.bust_payment.charge(state, seat)
