"""Ordinary play at daun tiga 'lei: stake little on cards that nobody has seen, and show."""

from games.engine.core.chance import Generator
from games.engine.old.daun_tiga.stakes import ekor_of
from games.engine.old.daun_tiga.state import DaunTigaState
from games.engine.old.search.tactics import Tactics, headed_by
from games.engine.old.state import Move, State


class DaunTigaTactics(Tactics):
    def __init__(self) -> None:
        super().__init__()
        self.move_work = 3
        self.sample_work = 10
        self.caution = 3.0

    def habit(self, state: State, chance: Generator) -> Move:
        assert isinstance(state, DaunTigaState)
        moves = state.legal_moves()
        if state.staking:
            for stake in moves:
                if ekor_of(stake):
                    return stake
        return moves[0]

    def options(self, state: State, chance: Generator) -> list[Move]:
        """What a stake earns is in proportion to its heaps, so only the extremes can be better."""
        assert isinstance(state, DaunTigaState)
        habit, moves = self.habit(state, chance), state.legal_moves()
        return headed_by(habit, [moves[0], moves[-1]]) if state.staking else [habit]
