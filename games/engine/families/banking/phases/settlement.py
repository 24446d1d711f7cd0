"""The end of a deal: stakes, the pot and penalties are paid, and the next dealer is known."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.events import NOBODY, POT, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.hands.worth import OUT, Worth
from games.engine.families.banking.phases.bank.succession import Succession
from games.engine.families.banking.phases.stakes_won import (
    AgainstTheBank,
    BestHandTakesAll,
    StakesWon,
)
from games.engine.families.banking.state import BankingState


class Settlement(Phase[BankingState]):
    """In a deal that is void, only the penalties are paid."""

    def __init__(self, answers: Answers) -> None:
        super().__init__("settling")
        self.stakes: StakesWon = (
            AgainstTheBank(answers)
            if answers["settlement"] == "bank"
            else BestHandTakesAll(answers)
        )
        self.succession = Succession(answers)
        self.penalty: i64 = answers.get("stake", 0)

    def begin(self, state: BankingState) -> bool:
        seats, before = state.seats, state.gains[state.dealer]
        if not state.cut_short:
            worths = [_worth(state, seat) for seat in range(len(seats.hands))]
            self.stakes.settle(state, worths)
            state.bank.capital += state.gains[state.dealer] - before
            self._award_pot(state, worths)
        self.succession.decide(state, state.gains[state.dealer] - before)
        for seat in range(state.players):
            if seats.fined[seat]:
                for other in state.dealt_in():
                    if other != seat:
                        state.pay(seat, other, self.penalty, ["showing-penalty", "stake"])
        state.last_dealer, state.last_seats = state.dealer, seats.copy()
        return False

    def _award_pot(self, state: BankingState, worths: list[Worth]) -> None:
        claiming = [seat for seat in state.seats.done if worths[seat].taking_pot is not None]
        if not claiming:
            return
        winner = self.stakes.comparing.verdict(state, claiming, worths).winner
        named = None if winner == NOBODY else worths[winner].taking_pot
        if named is not None:
            state.pay(POT, state.seats.owner(winner), state.pot, [named.rule])
            state.bank_is_for_sale = True


def _worth(state: BankingState, seat: Seat) -> Worth:
    if not state.seats.is_live(seat):
        return Worth(0, OUT)
    return state.rules.ranking.worth_of(state.seats.hands[seat])
