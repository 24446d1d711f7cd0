"""Payments beside the stakes: into a pot, to the dealer, or for the best card turned up."""

from typing import Any

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import Card, code_of, rank_of
from games.engine.core.events import POT, Event, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.state import BankingState


class SidePayment:
    """The row for one occasion. With no row, nothing is paid."""

    def __init__(self, answers: Answers, occasion: str) -> None:
        rows = [row for row in answers["side-payments"] if row["occasion"] == occasion]
        self.row: dict[str, Any] = rows[0] if rows else {}
        self.amount: i64 = self.row.get("amount", 0)
        self.to_dealer: bool = self.row.get("to") == "dealer"
        self.per_pip: bool = self.row.get("per-pip", False)
        self.rule = f"side-payments/{occasion}"

    def charge(self, state: BankingState, hand: Seat) -> None:
        seat, payee = state.seats.owner(hand), state.dealer if self.to_dealer else i64(POT)
        if self.amount and seat != payee:
            times = state.rules.counting.pips_over(state.seats.hands[hand]) if self.per_pip else 1
            state.pay(seat, payee, self.amount * times, [self.rule])


class FillingThePot(Phase[BankingState]):
    def __init__(self, answers: Answers) -> None:
        super().__init__("filling the pot")
        self.payment = SidePayment(answers, "empty-pot")

    def begin(self, state: BankingState) -> bool:
        if not state.pot:
            for seat in state.round_from(state.after(state.dealer)):
                self.payment.charge(state, seat)
        return False


class BestUpturnedCard(Phase[BankingState]):
    """The last card dealt to each hand is compared. Of equal cards, the first in turn wins."""

    def __init__(self, answers: Answers) -> None:
        super().__init__("comparing the upturned cards")
        self.payment = SidePayment(answers, "best-upturned-card")
        self.order: list[str] = self.payment.row.get("top-cards", []) + self.payment.row["ranks"]

    def begin(self, state: BankingState) -> bool:
        playing, last = state.playing(), state.rules.hand_size - 1
        places = [self._place(state.seats.hands[seat][last]) for seat in playing]
        winner, why = playing[places.index(min(places))], [self.payment.rule]
        if state.log is not None:
            state.log.append(Event("best-card", winner, why, [state.seats.hands[winner][last]]))
        for seat in playing:
            if seat != winner:
                state.pay(seat, winner, self.payment.amount, why)
        return False

    def _place(self, card: Card) -> int:
        for name in code_of(card), rank_of(card):
            if name in self.order:
                return self.order.index(name)
        return len(self.order)
