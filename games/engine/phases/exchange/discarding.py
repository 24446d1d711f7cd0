"""What every phase has in which cards are laid away face down."""

from games.engine.core.assembly import Phase
from games.engine.core.cards import Card, holds, spread
from games.engine.core.chance import Generator
from games.engine.core.events import Event, Move
from games.engine.phases.calls import DISCARD, kind_of
from games.engine.phases.state import DealState


class Discarding(Phase[DealState]):
    """`rule` is the question that brings the phase about."""

    def __init__(self, name: str, rule: str) -> None:
        super().__init__(name)
        self.rule = rule

    def legal_moves(self, state: DealState) -> list[Move]:
        return [DISCARD + card for card in spread(state.hands[state.to_move].cards)]

    def refusal(self, state: DealState, move: Move) -> Event:
        seat = state.to_move
        if kind_of(move) == DISCARD and not holds(state.hands[seat].cards, move - DISCARD):
            return Event("discard-not-held", seat, [self.rule], [move - DISCARD])
        return Event("to-discard", seat, [self.rule])

    def policy(self, state: DealState, chance: Generator) -> Move:
        return DISCARD + least_wanted(state)

    def as_seen(self, state: DealState, move: Move) -> Move:
        return DISCARD if kind_of(move) == DISCARD else move

    def discard(self, state: DealState, card: Card) -> None:
        state.hands[state.to_move].discard(card)
        if state.log is not None:
            state.tell_unseen("discard", state.to_move, [self.rule], [card])


def least_wanted(state: DealState) -> Card:
    cards = state.hands[state.to_move].cards
    if state.rules.avoids_tricks or state.bid.contract.goal == "few-tricks":
        return state.ranking.dearest(cards)
    return state.ranking.cheapest(cards)


class LayingAway(Discarding):
    """Each who has taken up cards discards until the hand is of its proper size."""

    def __init__(self, rule: str) -> None:
        super().__init__("discarding", rule)

    def begin(self, state: DealState) -> bool:
        for seat in state.in_turn(state.in_play):
            if state.hands[seat].size() > state.rules.dealing.hand_size:
                state.to_move = seat
                return True
        return False

    def apply(self, state: DealState, move: Move) -> bool:
        self.discard(state, move - DISCARD)
        return self.begin(state)
