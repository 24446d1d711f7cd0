"""A banker may give up the bank, and another take it over as it stands."""

from games.engine.core.assembly import Phase
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.calls import ACCEPT, DECLINE, RETIRE
from games.engine.families.banking.phases.refusals import out_of_place
from games.engine.families.banking.state import BankingState


class Retiring(Phase[BankingState]):
    """A bank that is offered to all and taken by none is opened afresh by the next player. One
    that is offered to the next player alone stays with the banker, if it is declined.
    """

    def __init__(self, answers: Answers) -> None:
        super().__init__("retiring")
        self.offered_to_all: bool = answers["bank-retirement"] == "offered-in-turn"

    def begin(self, state: BankingState) -> bool:
        bank = state.bank
        state.to_move = state.dealer
        if bank.keeper != state.dealer or bank.capital <= 0 or bank.stakes_remain:
            return False
        return self.offered_to_all or bank.has_won

    def legal_moves(self, state: BankingState) -> list[Move]:
        return [DECLINE, RETIRE if state.to_move == state.dealer else ACCEPT]

    def refusal(self, state: BankingState, move: Move) -> Event:
        return out_of_place(state, move, "bank-retirement")

    def apply(self, state: BankingState, move: Move) -> bool:
        seat, bank, why = state.to_move, state.bank, ["bank-retirement"]
        if move == ACCEPT:
            in_turn = seat if self.offered_to_all else bank.in_turn
            bank.give_to(seat, bank.capital)
            state.dealer, bank.in_turn = seat, in_turn
            state.tell("bank-taken-over", seat, why, [bank.capital])
            return False
        if move == DECLINE and seat == state.dealer:
            state.tell("bank-kept", seat, why, [bank.capital])
            return False
        state.tell("retire" if move == RETIRE else "bank-declined", seat, why, [bank.capital])
        if move == DECLINE and not self.offered_to_all:
            state.tell("bank-kept", state.dealer, why, [bank.capital])
            return False
        state.to_move = state.after(seat)
        if state.to_move != state.dealer:
            return True
        state.dealer = state.after(state.dealer)
        bank.give_to(NOBODY, 0)
        return False

    def policy(self, state: BankingState, chance: Generator) -> Move:
        """Keep the bank, and take it if it is offered."""
        return DECLINE if state.to_move == state.dealer else ACCEPT
