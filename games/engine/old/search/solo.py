"""Ordinary play at Solo: request a long suit with high cards beside it."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import count, spread
from games.engine.core.chance import Generator
from games.engine.old.search.tricks import TrickTactics
from games.engine.old.solo.requests import PASS, suit_requested
from games.engine.old.solo.state import SoloState
from games.engine.old.state import Move, Seat, State
from games.engine.old.trick_play import TrickState

#: Two for each trump, two for the highest card of a suit, and one for the next.
_WORTH_REQUESTING: Final = 15


class SoloTactics(TrickTactics):
    def are_allies(self, state: TrickState, seat: Seat, other: Seat) -> bool:
        assert isinstance(state, SoloState)
        return state.requests.solo != seat and state.requests.solo != other

    def habit(self, state: State, chance: Generator) -> Move:
        assert isinstance(state, SoloState)
        if state.allowed:
            return self.card_to_play(state)
        hand = state.hand_of(state.to_move)
        honours: i64 = 0
        for card in spread(hand):
            above = count(state.trick.higher[card] & state.cards)
            if above < 2:
                honours += 2 - above
        best: Move = PASS
        most: i64 = _WORTH_REQUESTING
        for call in state.legal_moves():
            if call != PASS and honours + 2 * count(hand & suit_requested(call)) >= most:
                best, most = call, honours + 2 * count(hand & suit_requested(call))
        return best
