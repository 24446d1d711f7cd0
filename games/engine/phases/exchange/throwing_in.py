"""Two players may agree to a new deal once the cards have been run."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.chance import Generator
from games.engine.core.events import Event, Move
from games.engine.phases.auction.judgement import expected_tricks, fair_share
from games.engine.phases.calls import ACCEPT, PLAY, PROPOSE, REFUSE
from games.engine.phases.state import DealState


class ThrowingIn(Phase[DealState]):
    """The eldest hand may propose it, and then the dealer. `step` is 1 once either has."""

    def __init__(self) -> None:
        super().__init__("throwing-in")

    def begin(self, state: DealState) -> bool:
        if state.hands[state.dealer].size() == state.rules.dealing.hand_size:
            return False
        state.step, state.to_move = 0, state.eldest()
        return True

    def legal_moves(self, state: DealState) -> list[Move]:
        return [REFUSE, ACCEPT] if state.step else [PLAY, PROPOSE]

    def refusal(self, state: DealState, move: Move) -> Event:
        return Event("to-answer" if state.step else "to-propose", state.to_move, ["run-thrown-in"])

    def apply(self, state: DealState, move: Move) -> bool:
        seat = state.to_move
        kind = "new-deal-agreed" if move == ACCEPT else "new-deal-offer"
        state.tell(kind, seat, ["run-thrown-in"], [move])
        if move == ACCEPT:
            state.throw_in(True)
        if state.step or (move == PLAY and seat == state.dealer):
            return False
        state.step, state.to_move = i64(move == PROPOSE), state.next_in(state.in_play, seat)
        return True

    def policy(self, state: DealState, chance: Generator) -> Move:
        hand = state.hands[state.to_move]
        usual = fair_share(state) * hand.size() // state.rules.dealing.hand_size
        is_weak = expected_tricks(hand.cards, state.ranking, state) < usual
        return self.legal_moves(state)[1 if is_weak else 0]
