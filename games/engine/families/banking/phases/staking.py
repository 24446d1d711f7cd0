"""Laying the stakes: a fixed sum, or one or two sums of each player's choice."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase, headed_by
from games.engine.core.chance import Generator
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.events import Event, Move
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.calls import LARGEST_SUM, first_in, is_stake, second_in, stake_of
from games.engine.families.banking.phases.refusals import out_of_place
from games.engine.families.banking.phases.sides import stakers, staking_order
from games.engine.families.banking.state import BankingState


class Staking(Phase[BankingState]):
    def __init__(self, answers: Answers) -> None:
        super().__init__("staking")
        #: 0 if the players choose.
        self.fixed: i64 = answers.get("stake", 0)
        self.limit: i64 = answers.get("stake-limit", 0)
        self.allows_two: bool = answers.get("two-stakes", False)
        self.allows_one: bool = answers.get("single-stake", True)
        self.order: str = answers.get("stake-order", "either")
        seen = {"after-first-card": 1, "after-looking": answers["hand-size"]}
        self.cards_seen: i64 = seen.get(answers.get("stakes-placed"), 0)
        if self.order == "first-greater" and self.limit < 2:
            raise ImpossibleRulesError(
                "With a stake-limit of 1 the first stake cannot be greater than the second "
                "(stake-order).",
                ["stake-order", "stake-limit"],
            )
        self.stakes: list[Move] = [
            stake_of(first, second)
            for first in range(1, self.limit + 1)
            for second in range(self.limit + 1)
            if not self._forbidden_by(first, second)
        ]

    def begin(self, state: BankingState) -> bool:
        if self.fixed:
            for seat in stakers(state):
                state.seats.first_stakes[seat] = self.fixed * state.raised
            return False
        state.looked_at = self.cards_seen
        if self.cards_seen and state.log is not None:
            for seat in state.dealt_in():
                state.tell_of_hand("look", seat, ["stakes-placed"])
        state.to_move = stakers(state)[0]
        return True

    def legal_moves(self, state: BankingState) -> list[Move]:
        return self.stakes.copy()

    def refusal(self, state: BankingState, move: Move) -> Event:
        if not is_stake(move):
            return out_of_place(state, move, "stakes-placed")
        rule = self._forbidden_by(first_in(move), second_in(move))
        return Event(rule, state.to_move, [rule])

    def apply(self, state: BankingState, move: Move) -> bool:
        seat = state.to_move
        first, second = first_in(move) * state.raised, second_in(move) * state.raised
        state.seats.first_stakes[seat], state.seats.second_stakes[seat] = first, second
        if state.log is not None:
            why = ["two-stakes", "stake-order"] if second else ["single-stake", "stake-choice"]
            state.tell("stake", seat, why, [first, second])
        state.to_move = state.after(seat)
        return seat != stakers(state)[-1]

    def policy(self, state: BankingState, chance: Generator) -> Move:
        """Stake little, in two sums if that is the custom."""
        for stake in self.stakes:
            if second_in(stake) or not self.allows_two:
                return stake
        return self.stakes[0]

    def options(self, state: BankingState, chance: Generator) -> list[Move]:
        """What a stake earns is in proportion to it, so only the extremes can be better."""
        extremes = sorted({self.stakes[0], self.stakes[-1]})
        return headed_by(self.policy(state, chance), extremes)

    def _forbidden_by(self, first: i64, second: i64) -> str:
        if second and not self.allows_two:
            return "two-stakes"
        if first > self.limit or second > self.limit:
            return "stake-limit"
        if not second:
            return "" if self.allows_one else "single-stake"
        if self.order == "second-not-less":
            return "" if second >= first else "stake-order"
        return "stake-order" if self.order == "first-greater" and first <= second else ""


class StakingWithinTheBank(Phase[BankingState]):
    """Each stakes in turn until the bank is covered. Those who come later have no stake."""

    def __init__(self) -> None:
        super().__init__("staking")

    def begin(self, state: BankingState) -> bool:
        last = state.last_seats
        if state.bank.stakes_remain and last is not None:
            state.seats.first_stakes = last.first_stakes.copy()
            state.tell("stakes-remain", state.dealer, ["tied-stakes-remain"], [])
            return False
        state.to_move = staking_order(state)[0]
        return _room(state) > 0

    def legal_moves(self, state: BankingState) -> list[Move]:
        return [stake_of(amount, 0) for amount in range(1, _room(state) + 1)]

    def refusal(self, state: BankingState, move: Move) -> Event:
        if not is_stake(move):
            return out_of_place(state, move, "stake-choice")
        kind = "two-stakes" if second_in(move) else "over-the-bank"
        return Event(kind, state.to_move, ["stake-choice"], None, [_room(state)])

    def apply(self, state: BankingState, move: Move) -> bool:
        seat, order = state.to_move, staking_order(state)
        state.seats.first_stakes[seat] = first_in(move)
        state.tell("stake", seat, ["stake-choice"], [first_in(move), 0])
        if seat == order[-1]:
            return False
        if not _room(state):
            state.tell("bank-covered", seat, ["stake-choice"], [])
            return False
        state.to_move = order[order.index(seat) + 1]
        return True

    def policy(self, state: BankingState, chance: Generator) -> Move:
        return stake_of(1, 0)

    def options(self, state: BankingState, chance: Generator) -> list[Move]:
        return headed_by(self.policy(state, chance), [stake_of(_room(state), 0)])


def _room(state: BankingState) -> i64:
    """The most that can be staked next: what is left of the bank, if one move can name so much."""
    uncovered: i64 = state.bank.capital - sum(state.seats.first_stakes)
    return min(uncovered, i64(LARGEST_SUM))
