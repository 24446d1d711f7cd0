"""The bank is sold to the highest bidder, before any card is seen. The price goes into the pot."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase, headed_by
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, POT, Event, Move
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.calls import DECLINE, bid_of, is_bid, price_in
from games.engine.families.banking.phases.refusals import out_of_place
from games.engine.families.banking.seats import Seats
from games.engine.families.banking.state import BankingState


class SellingTheBank(Phase[BankingState]):
    """Each speaks once, the dealer last. If nobody bids, the dealer keeps it."""

    def __init__(self, answers: Answers) -> None:
        super().__init__("bidding")
        self.limit: i64 = answers["bank-bid-limit"]

    def begin(self, state: BankingState) -> bool:
        state.to_move = state.after(state.dealer)
        return state.bank_is_for_sale

    def legal_moves(self, state: BankingState) -> list[Move]:
        moves: list[Move] = [DECLINE]
        return moves + [bid_of(price) for price in range(state.highest_bid + 1, self.limit + 1)]

    def refusal(self, state: BankingState, move: Move) -> Event:
        if not is_bid(move):
            return out_of_place(state, move, "next-dealer")
        if price_in(move) > self.limit:
            return Event("bid-too-high", state.to_move, ["bank-bid-limit"], None, [self.limit])
        return Event("bid-too-low", state.to_move, ["next-dealer"], None, [state.highest_bid])

    def apply(self, state: BankingState, move: Move) -> bool:
        seat = state.to_move
        if move == DECLINE:
            state.tell("no-bid", seat, ["next-dealer"], [])
        else:
            state.highest_bid, state.highest_bidder = price_in(move), seat
            state.tell("bid", seat, ["next-dealer", "bank-bid-limit"], [state.highest_bid])
        if seat == state.dealer:
            self._sell(state)
            return False
        state.to_move = state.after(seat)
        return True

    def policy(self, state: BankingState, chance: Generator) -> Move:
        """Open the bidding, but raise nobody."""
        return DECLINE if state.highest_bid else bid_of(1)

    def options(self, state: BankingState, chance: Generator) -> list[Move]:
        return headed_by(self.policy(state, chance), self.legal_moves(state)[:2])

    def _sell(self, state: BankingState) -> None:
        state.bank_is_for_sale = False
        buyer, hands = state.highest_bidder, state.seats.hands
        if buyer == NOBODY:
            return
        state.tell("bank-sold", buyer, ["next-dealer"], [])
        state.pay(buyer, POT, state.highest_bid, ["next-dealer"])
        if state.rules.match.dealer_sits_out:
            hands[buyer], hands[state.dealer] = hands[state.dealer], hands[buyer]
            state.seats = Seats(hands)
        state.dealer = buyer
