"""A new banker puts up the sum that the others may play for."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase, headed_by
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.calls import DECLINE, bid_of, is_bid, price_in
from games.engine.families.banking.phases.refusals import out_of_place
from games.engine.families.banking.state import BankingState


class OpeningTheBank(Phase[BankingState]):
    """At an auction each speaks once. The dealer is last, and must bid if nobody else has."""

    def __init__(self, answers: Answers) -> None:
        super().__init__("opening")
        self.by_auction: bool = answers["bank-opening"] == "highest-bidder"
        self.limit: i64 = answers["bank-limit"]

    def begin(self, state: BankingState) -> bool:
        if state.bank.keeper == state.dealer and state.bank.capital > 0:
            return False
        state.highest_bid, state.highest_bidder = 0, NOBODY
        state.to_move = state.after(state.dealer) if self.by_auction else state.dealer
        return True

    def legal_moves(self, state: BankingState) -> list[Move]:
        bids: list[Move] = [bid_of(each) for each in range(state.highest_bid + 1, self.limit + 1)]
        declining: list[Move] = [] if _must_bid(state) else [DECLINE]
        return declining + bids

    def refusal(self, state: BankingState, move: Move) -> Event:
        seat = state.to_move
        if not is_bid(move):
            return out_of_place(state, move, "bank-opening")
        if price_in(move) > self.limit:
            return Event("bid-too-high", seat, ["bank-limit"], None, [self.limit])
        return Event("bid-too-low", seat, ["bank-opening"], None, [state.highest_bid])

    def apply(self, state: BankingState, move: Move) -> bool:
        seat, why = state.to_move, ["bank-opening", "bank-limit"]
        if move == DECLINE:
            state.tell("no-bid", seat, why, [])
        else:
            state.highest_bid, state.highest_bidder = price_in(move), seat
            if self.by_auction:
                state.tell("bank-offer", seat, why, [state.highest_bid])
        if seat != state.dealer:
            state.to_move = state.after(seat)
            return True
        state.dealer = state.highest_bidder
        state.bank.give_to(state.dealer, state.highest_bid)
        state.tell("bank-opened", state.dealer, why, [state.highest_bid])
        return False

    def policy(self, state: BankingState, chance: Generator) -> Move:
        """Offer half the limit, but raise nobody."""
        return DECLINE if state.highest_bid else bid_of((self.limit + 1) // 2)

    def options(self, state: BankingState, chance: Generator) -> list[Move]:
        return headed_by(self.policy(state, chance), self.legal_moves(state)[:2])


def _must_bid(state: BankingState) -> bool:
    return state.to_move == state.dealer and not state.highest_bid
