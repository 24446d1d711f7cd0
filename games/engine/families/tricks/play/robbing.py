"""Taking the turned card in the course of the first trick."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import holds
from games.engine.core.chance import Generator
from games.engine.core.events import FIRST_CALL, Move
from games.engine.families.tricks.layout import Layout
from games.engine.families.tricks.play.phase import Play
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases.exchange.robbing import Robbing
from games.engine.phases.state import DealState
from games.engine.phases.trumps.ranking import suit_index


class PlayWithRobbing(Play):
    """When the first trick comes to the holder of a certain trump, `RobbingInTurn` takes over."""

    def __init__(self, rules: TrickRules) -> None:
        super().__init__(rules)
        self.robbing: Final = RobbingInTurn(rules, self)

    def begin(self, state: Layout) -> bool:
        super().begin(state)
        self._offer_turned(state)
        return True

    def apply(self, state: Layout, move: Move) -> bool:
        goes_on = super().apply(state, move)
        if move < FIRST_CALL and not state.taken:
            self._offer_turned(state)
        return goes_on

    def play_at_random(self, state: Layout, chance: Generator) -> i64:
        return _play_on_at_random(state, chance)

    def _offer_turned(self, state: Layout) -> None:
        if not state.turned_lies or state.ranking.suit != suit_index(state.turned):
            return
        if not holds(self.robbing.ranks, state.turned) and self.robbing.shows(state, state.to_move):
            state.hold_play()
            state.phase = self.robbing


class RobbingInTurn(Robbing):
    """It lasts for one move, and hands the same seat back to the `play`."""

    def __init__(self, rules: TrickRules, play: Play) -> None:
        super().__init__(rules)
        self.play: Final = play

    def apply(self, state: DealState, move: Move) -> bool:
        assert isinstance(state, Layout)
        super().apply(state, move)
        state.phase = self.play
        state.give_turn(state.to_move)
        return True

    def play_at_random(self, state: DealState, chance: Generator) -> i64:
        return _play_on_at_random(state, chance)


def _play_on_at_random(state: DealState, chance: Generator) -> i64:
    moves: i64 = 1
    while state.phase.apply(state, state.random_move(chance)):
        moves += 1
    return moves
