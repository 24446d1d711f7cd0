"""Contracts that are not bid, but fall to the holder of certain cards."""

from games.engine.core.assembly import Phase
from games.engine.core.cards import spread
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move
from games.engine.phases.auction.contracts import Bid
from games.engine.phases.auction.judgement import margin
from games.engine.phases.rules import DealRules
from games.engine.phases.state import NO_SEATS, DealState


def forced_by_passing(rules: DealRules) -> list[Bid]:
    """Those that the holder of `forcing-cards` may play when all have passed."""
    return [bid for bid in rules.bids if bid.contract.is_forced and not bid.contract.forced_by]


def forced_by_cards(rules: DealRules) -> list[Bid]:
    """Those that have cards of their own, from the highest."""
    return [bid for bid in rules.bids if bid.contract.forced_by][::-1]


def compel(state: DealState, bids: list[Bid]) -> None:
    """The first of these whose cards lie in one hand takes the place of any lower bid."""
    for bid in bids:
        cards = bid.contract.forced_by
        holder = state.holder_of(cards)
        if holder != NOBODY and bid.contract.rank > state.bid.contract.rank:
            state.hands[holder].shown |= cards
            state.show("compelled", holder, [bid.contract.rule], spread(cards))
            state.bid, state.bidder, state.team = bid, holder, NO_SEATS
            return


def declare(state: DealState, cause: str) -> None:
    state.declarer = state.bidder
    state.team |= state.fixed_side(state.bidder)
    if state.log is not None:
        why = [state.bid.contract.rule, cause]
        state.tell("declarer", state.declarer, why, [state.bid.move, *spread(state.team)])


class ChoosingContract(Phase[DealState]):
    """A player who is forced to play is the `bidder`, and declares on choosing one of the bids."""

    def __init__(self, bids: list[Bid]) -> None:
        super().__init__("bidding")
        self.bids = bids

    def begin(self, state: DealState) -> bool:
        if state.bidder == NOBODY or state.declarer != NOBODY:
            return False
        state.to_move = state.bidder
        return True

    def legal_moves(self, state: DealState) -> list[Move]:
        return [bid.move for bid in self.bids]

    def refusal(self, state: DealState, move: Move) -> Event:
        return Event("to-choose-contract", state.to_move, ["all-pass", "forcing-cards"])

    def apply(self, state: DealState, move: Move) -> bool:
        state.say(state.to_move, move)
        state.bid = self.bids[self.legal_moves(state).index(move)]
        declare(state, "all-pass")
        return False

    def policy(self, state: DealState, chance: Generator) -> Move:
        margins = [margin(bid, state, False) for bid in self.bids]
        return self.bids[margins.index(max(margins))].move
