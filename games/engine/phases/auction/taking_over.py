"""A declarer's partner who has not passed may play alone in the declarer's place."""

from games.engine.core.assembly import Phase
from games.engine.core.cards import only, spread
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.phases.auction.judgement import TRICK, expected_tricks
from games.engine.phases.auction.rounds import pass_the_word
from games.engine.phases.calls import ALONE, PASS
from games.engine.phases.state import CALL_SEATS, NO_SEATS, DealState
from games.engine.phases.trumps.ranking import UNNAMED, suit_index


class TakingOver(Phase[DealState]):
    def __init__(self) -> None:
        super().__init__("taking-over")

    def begin(self, state: DealState) -> bool:
        if state.declarer == NOBODY:
            return False
        state.waiting = NO_SEATS
        for seat in spread(state.team):
            if not _has_passed_this_round(state, seat):
                state.waiting |= only(seat)
        state.to_move = state.declarer
        return pass_the_word(state)

    def legal_moves(self, state: DealState) -> list[Move]:
        return [PASS, ALONE]

    def refusal(self, state: DealState, move: Move) -> Event:
        return Event("to-take-over", state.to_move, ["going-alone"])

    def apply(self, state: DealState, move: Move) -> bool:
        seat = state.to_move
        if move == PASS:
            state.tell("leave-contract", seat, ["going-alone"], [state.declarer])
            return pass_the_word(state)
        state.tell("take-over", seat, ["going-alone"], [state.declarer])
        state.declarer, state.in_play = seat, state.in_play & ~state.team | only(seat)
        return False

    def policy(self, state: DealState, chance: Generator) -> Move:
        """Only with a hand that is good for four tricks in five."""
        suit = state.bid.suit
        if suit == UNNAMED and state.bid.contract.trumps == "turned":
            suit = suit_index(state.turned)
        cards = state.hands[state.to_move].cards
        tricks = expected_tricks(cards, state.rules.rankings[suit], state)
        return ALONE if tricks * 5 >= state.rules.dealing.hand_size * TRICK * 4 else PASS


def _has_passed_this_round(state: DealState, seat: Seat) -> bool:
    """Everyone passed once in each earlier round."""
    return state.calls.count(PASS * CALL_SEATS + seat) >= state.round
