"""Before the stakes are laid, one player may stake against all that is in the bank."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.calls import DECLINE, GO_BANK
from games.engine.families.banking.phases.refusals import out_of_place
from games.engine.families.banking.phases.sides import holders_of_sides, staking_order
from games.engine.families.banking.state import BankingState


class GoingBank(Phase[BankingState]):
    """The players are asked in the order of staking. The first to go bank shuts out the rest."""

    def __init__(self, answers: Answers) -> None:
        super().__init__("challenging")
        self.loser_first: bool = answers["going-bank"]["rule"] == "loser-first"
        #: 0 if there is no limit.
        self.most_running: i64 = answers["going-bank"].get("most-running", 0)

    def begin(self, state: BankingState) -> bool:
        if state.bank.stakes_remain:
            return False
        return self._ask(state, self._askable(state))

    def legal_moves(self, state: BankingState) -> list[Move]:
        return [DECLINE, GO_BANK]

    def refusal(self, state: BankingState, move: Move) -> Event:
        return out_of_place(state, move, "going-bank")

    def apply(self, state: BankingState, move: Move) -> bool:
        seat, bank = state.to_move, state.bank
        if move == DECLINE:
            state.tell("no-challenge", seat, ["going-bank"], [])
            askable = self._askable(state)
            return self._ask(state, askable[askable.index(seat) + 1 :])
        bank.challenges = bank.challenges + 1 if seat == bank.challenger else i64(1)
        bank.challenger = seat
        state.seats.first_stakes[seat] = bank.capital
        state.tell("challenge", seat, ["going-bank"], [bank.capital])
        return False

    def policy(self, state: BankingState, chance: Generator) -> Move:
        return DECLINE

    def _ask(self, state: BankingState, waiting: list[Seat]) -> bool:
        if waiting:
            state.to_move = waiting[0]
        else:
            state.bank.challenger, state.bank.challenges = NOBODY, 0
        return bool(waiting)

    def _askable(self, state: BankingState) -> list[Seat]:
        """Where the table has two sides, the first side's holder is the first to be asked."""
        bank, seats = state.bank, staking_order(state)
        if state.rules.has_sides:
            first = seats.index(holders_of_sides(state)[0])
            seats = seats[first:] + seats[:first]
        if bank.challenger not in seats:
            return seats
        others = [seat for seat in seats if seat != bank.challenger]
        if 0 < self.most_running <= bank.challenges:
            return others
        if self.loser_first and bank.has_won:
            others.insert(0, bank.challenger)
            return others
        return seats
