"""Who wins the stakes: each player against the bank, or the best hand against all."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.events import NOBODY, POT, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.hands.worth import OUT, Worth
from games.engine.families.banking.phases.comparing import Comparing, Verdict
from games.engine.families.banking.phases.side_payments import SidePayment
from games.engine.families.banking.phases.staking import stakers
from games.engine.families.banking.seats import BUST, HAS_NATURAL, WITHDRAWN
from games.engine.families.banking.slugs import SWEEPING_HANDS
from games.engine.families.banking.state import BankingState

#: Stakes that are doubled after each undecided deal grow no further than this.
_MOST_RAISED: Final = 1024


class StakesWon:
    """`worths` is by seat. A hand that was thrown away has the worth of one that is out."""

    def __init__(self, answers: Answers) -> None:
        self.comparing = Comparing(answers)

    def settle(self, state: BankingState, worths: list[Worth]) -> None:
        raise NotImplementedError


class AgainstTheBank(StakesWon):
    def __init__(self, answers: Answers) -> None:
        super().__init__(answers)
        self.player_wins: str = answers.get("player-wins", "first-stake")
        self.natural_takes_all: bool = answers.get("players-natural") == "all-pay-the-holder"
        self.level_payment = SidePayment(answers, "level-with-dealer")

    def settle(self, state: BankingState, worths: list[Worth]) -> None:
        seats = state.seats
        staking = [seat for seat in stakers(state) if seats.status[seat] != WITHDRAWN]
        naturals = [seat for seat in seats.done if seats.status[seat] == HAS_NATURAL]
        if self.natural_takes_all and naturals and state.dealer not in naturals:
            self._pay_the_natural(state, naturals[0], staking, worths[naturals[0]])
            return
        for seat in staking:
            self._settle_with(state, seat, worths)

    def _settle_with(self, state: BankingState, seat: Seat, worths: list[Worth]) -> None:
        seats, dealer, holder = state.seats, state.dealer, state.seats.holder[seat]
        verdict = self.comparing.verdict(state, [holder, dealer], worths)
        _tell_of_tie(state, verdict, worths)
        if verdict.rule and worths[holder].strength != OUT:
            self.level_payment.charge(state, seat)
        if verdict.winner == NOBODY:
            state.tell("stand-off", seat, [verdict.rule, "settlement"], [])
            return
        hand = worths[verdict.winner]
        both = not verdict.rule and state.rules.ranking.sweeps(hand)
        if verdict.winner == holder:
            both = self.player_wins == "both-stakes" or (both and self.player_wins != "first-stake")
            _collect(state, seat, dealer, _won(state, seat, both), hand, "player-wins")
        elif seats.status[holder] == BUST:
            # The stake was lost before the dealer drew, so the dealer's hand adds nothing to it.
            state.pay(seat, dealer, seats.stake(seat, False), ["settlement", "pip-target"])
        else:
            _collect(state, dealer, seat, _won(state, seat, both), hand, "")

    def _pay_the_natural(
        self, state: BankingState, holder: Seat, staking: list[Seat], hand: Worth
    ) -> None:
        """The dealer pays on the holder's stake, and any other with no natural on their own."""
        seats = state.seats
        _collect(state, holder, state.dealer, _won(state, holder, True), hand, "players-natural")
        for seat in staking:
            if seats.status[seat] != HAS_NATURAL:
                _collect(state, holder, seat, _won(state, seat, True), hand, "players-natural")


class BestHandTakesAll(StakesWon):
    def __init__(self, answers: Answers) -> None:
        super().__init__(answers)
        self.winnings: str = answers.get("pool-winnings", "first-stakes")
        self.unwon: str = answers.get("unwon-stakes", "taken-back")

    def settle(self, state: BankingState, worths: list[Worth]) -> None:
        staking = stakers(state)
        verdict = self.comparing.verdict(state, staking, worths)
        _tell_of_tie(state, verdict, worths)
        if verdict.winner == NOBODY:
            self._leave_unwon(state, staking, verdict)
            return
        winner, hand = verdict.winner, worths[verdict.winner]
        state.tell("best-hand", winner, ["winning-total", "settlement"], [])
        sweeps = self.winnings == "second-if-sweeping" and state.rules.ranking.sweeps(hand)
        for seat in staking:
            if seat != winner:
                both = self.winnings == "both-stakes" or (sweeps and seat not in verdict.best)
                _collect(state, winner, seat, _won(state, seat, both), hand, "pool-winnings")
        if self.unwon == "left-in-pot":
            state.pay(POT, winner, state.pot, ["unwon-stakes"])
        state.raised = 1

    def _leave_unwon(self, state: BankingState, staking: list[Seat], verdict: Verdict) -> None:
        why, both = ["unwon-stakes"], self.winnings == "both-stakes"
        state.tell(f"unwon-{self.unwon}", NOBODY, [verdict.rule, *why, "settlement"], [])
        if self.unwon == "doubled":
            state.raised = min(2 * state.raised, i64(_MOST_RAISED))
        elif self.unwon == "left-in-pot":
            for seat in staking:
                state.pay(seat, POT, state.seats.stake(seat, both), why)
        elif self.unwon == "shared":
            lost: i64 = 0
            for seat in staking:
                if seat not in verdict.best:
                    lost += state.seats.stake(seat, both)
                    state.pay(seat, POT, state.seats.stake(seat, both), why)
            share, odd = divmod(int(lost), len(verdict.best))
            for place, seat in enumerate(verdict.best):
                state.pay(POT, seat, share + int(place < odd), why)


def _tell_of_tie(state: BankingState, verdict: Verdict, worths: list[Worth]) -> None:
    if verdict.rule and state.log is not None:
        kind = "all-out" if worths[verdict.best[0]].strength == OUT else "tie"
        state.tell(kind, verdict.winner, [verdict.rule, "settlement"], verdict.best)


def _won(state: BankingState, staker: Seat, both: bool) -> i64:
    """How much of this seat's stakes is won."""
    if both and state.seats.second_stakes[staker]:
        state.tell("both-stakes", staker, [SWEEPING_HANDS, "two-stakes"], [])
    return state.seats.stake(staker, both)


def _collect(
    state: BankingState, winner: Seat, loser: Seat, stake: i64, hand: Worth, rule: str
) -> None:
    why: list[str] = []
    if state.log is not None:
        why = ["settlement", *([rule] if rule else []), SWEEPING_HANDS, "stake"]
        if hand.paying is not None:
            why.insert(0, hand.paying.rule)
            named = state.rules.ranking.names.index(hand.paying)
            state.tell("odds", winner, why[:1], [named, loser])
    state.pay(loser, winner, stake * hand.odds, why)
