"""Ordinary play at main sakopong, where each plays alone."""

from games.engine.core.cards import Cards
from games.engine.old.sakopong.state import is_face_down
from games.engine.old.search.tricks import FACE_DOWN, TrickTactics
from games.engine.old.state import Move, Seat, State
from games.engine.old.trick_play import TrickState
from games.engine.old.tricks import Trick


class SakopongTactics(TrickTactics):
    def are_allies(self, state: TrickState, seat: Seat, other: Seat) -> bool:
        return False

    def shown_in(self, trick: Trick) -> Cards:
        return trick.played & trick.suit_led

    def as_seen(self, state: State, move: Move) -> Move:
        assert isinstance(state, TrickState)
        return FACE_DOWN if is_face_down(move, state.trick) else move
