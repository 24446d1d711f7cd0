"""Ordinary play at main trup."""

from games.engine.core.chance import Generator
from games.engine.old.search.tricks import TrickTactics
from games.engine.old.state import Move, State
from games.engine.old.trup.state import KILER, TrupState


class TrupTactics(TrickTactics):
    def habit(self, state: State, chance: Generator) -> Move:
        assert isinstance(state, TrupState)
        return KILER if state.asking else self.card_to_play(state)
