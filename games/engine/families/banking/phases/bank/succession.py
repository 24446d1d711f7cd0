"""When a deal is over, the dealer keeps the bank or it passes."""

from mypy_extensions import i64

from games.engine.core.events import NOBODY, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.bank import Bank
from games.engine.families.banking.seats import HAS_NATURAL
from games.engine.families.banking.state import BankingState


class Succession:
    def __init__(self, answers: Answers) -> None:
        self.custom: str = answers["next-dealer"]
        self.grace: i64 = answers.get("bank-grace", 0)
        self.tied_stakes_remain: bool = answers.get("tied-stakes-remain", False)

    def decide(self, state: BankingState, gain: i64) -> None:
        """`gain` is what the dealer has won by the settlement."""
        bank = state.bank
        bank.deals += 1
        bank.has_won = gain > 0
        bank.stakes_remain = self.tied_stakes_remain and gain == 0
        heir = self._heir(state, gain < 0)
        state.successor = state.dealer if heir == NOBODY else heir
        if heir != NOBODY:
            state.bank = Bank()

    def _heir(self, state: BankingState, dealer_lost: bool) -> Seat:
        """`NOBODY` if the dealer keeps the bank."""
        custom, bank = self.custom, state.bank
        in_turn = state.dealer if bank.in_turn == NOBODY else bank.in_turn
        if custom == "next-player" or (custom == "next-when-dealer-loses" and dealer_lost):
            return state.after(in_turn)
        if custom == "previous-when-dealer-loses" and dealer_lost:
            return state.round_from(in_turn)[-1]
        if custom == "next-when-bank-is-broken" and bank.capital <= 0:
            return state.after(in_turn)
        holder = _first_with_a_natural(state) if bank.deals > self.grace else i64(NOBODY)
        if holder == NOBODY or custom == "first-holder-of-natural":
            return holder
        if custom == "holder-of-natural" and state.seats.status[state.dealer] != HAS_NATURAL:
            return holder
        return state.after(in_turn) if custom == "next-after-natural" else i64(NOBODY)


def _first_with_a_natural(state: BankingState) -> Seat:
    """Of the players other than the dealer."""
    seats = state.seats
    for hand in seats.done:
        if seats.status[hand] == HAS_NATURAL and hand != state.dealer:
            return seats.owner(hand)
    return NOBODY
