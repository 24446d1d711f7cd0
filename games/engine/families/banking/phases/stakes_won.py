"""Who wins the stakes: each player against the bank, or the best hand against all."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.events import NOBODY, POT, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.hands.worth import OUT, Worth
from games.engine.families.banking.phases.comparing import Comparing, Verdict
from games.engine.families.banking.phases.side_payments import SidePayment
from games.engine.families.banking.phases.sides import holders_of_sides, stakers
from games.engine.families.banking.seats import BUST, HAS_NATURAL, WITHDRAWN
from games.engine.families.banking.slugs import ALL_PAY, SWEEPING_HANDS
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
        self.natural_takes_all: bool = answers.get("players-natural") in ALL_PAY
        self.dealers_natural_is_first: bool = answers.get("players-natural") == "all-pay-the-holder"
        self.losers_give_way = answers.get("players-hands") == "one-for-each-side-until-it-loses"
        self.level_payment = SidePayment(answers, "level-with-dealer")

    def settle(self, state: BankingState, worths: list[Worth]) -> None:
        seats = state.seats
        staking = [
            hand
            for hand in state.every_hand()
            if seats.first_stakes[hand] and seats.status[hand] != WITHDRAWN
        ]
        holder = self._natural_that_all_pay(state)
        if holder != NOBODY:
            self._pay_the_natural(state, holder, staking, worths[holder])
            return
        for hand in staking:
            self._settle_with(state, hand, worths)
        if self.losers_give_way:
            first, second = holders_of_sides(state)
            state.bank.moved_on = (
                state.bank.moved_on[0] + int(self._has_lost(state, first, worths)),
                state.bank.moved_on[1] + int(self._has_lost(state, second, worths)),
            )

    def _has_lost(self, state: BankingState, holder: Seat, worths: list[Worth]) -> bool:
        return self.comparing.verdict(state, [holder, state.dealer], worths).winner == state.dealer

    def _natural_that_all_pay(self, state: BankingState) -> Seat:
        status, dealer = state.seats.status, state.dealer
        if self.natural_takes_all and not (
            self.dealers_natural_is_first and status[dealer] == HAS_NATURAL
        ):
            for seat in stakers(state):
                if status[seat] == HAS_NATURAL:
                    return seat
        return NOBODY

    def _settle_with(self, state: BankingState, seat: Seat, worths: list[Worth]) -> None:
        seats, dealer, holder = state.seats, state.dealer, state.seats.holder[seat]
        player = seats.owner(seat)
        verdict = self.comparing.verdict(state, [holder, dealer], worths)
        _tell_of_tie(state, verdict, worths)
        if verdict.rule and worths[holder].strength != OUT:
            self.level_payment.charge(state, seat)
        if verdict.winner == NOBODY:
            state.tell("stand-off", player, [verdict.rule, "settlement"], [])
            return
        hand = worths[verdict.winner]
        both = not verdict.rule and state.rules.ranking.sweeps(hand)
        if verdict.winner == holder:
            both = self.player_wins == "both-stakes" or (both and self.player_wins != "first-stake")
            _collect(state, player, dealer, _won(state, seat, both), hand, "player-wins")
        elif seats.status[holder] == BUST:
            # The stake was lost before the dealer drew, so the dealer's hand adds nothing to it.
            state.pay(player, dealer, seats.stake(seat, False), ["settlement", "pip-target"])
        else:
            _collect(state, dealer, player, _won(state, seat, both), hand, "")

    def _pay_the_natural(
        self, state: BankingState, holder: Seat, staking: list[Seat], hand: Worth
    ) -> None:
        """The dealer pays on the holder's stake, and any other on their own. No natural pays."""
        seats, dealer = state.seats, state.dealer
        if seats.status[dealer] != HAS_NATURAL:
            _collect(state, holder, dealer, _won(state, holder, True), hand, "players-natural")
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
        seats = state.seats
        winner = verdict.winner if verdict.winner == NOBODY else seats.owner(verdict.winner)
        level = [seats.owner(hand) for hand in verdict.best]
        state.tell(kind, winner, [verdict.rule, "settlement"], level)


def _won(state: BankingState, staker: Seat, both: bool) -> i64:
    """How much of this seat's stakes is won."""
    if both and state.seats.second_stakes[staker]:
        state.tell("both-stakes", state.seats.owner(staker), [SWEEPING_HANDS, "two-stakes"], [])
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
