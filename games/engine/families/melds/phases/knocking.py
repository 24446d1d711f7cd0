"""Play in which hands stay closed until someone with few loose points calls for a showdown."""

from mypy_extensions import i64

from games.engine.core.cards import Card, spread
from games.engine.core.chance import Generator
from games.engine.core.events import Event, Move
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.codes import DRAW, KNOCK, card_of, kind_of
from games.engine.families.melds.phases.drawing import Drawing, no_such_move
from games.engine.families.melds.showdown import Ending
from games.engine.families.melds.state import MeldsState


class Knocking(Drawing):
    """The player knocks with the card that is thrown, and is never obliged to."""

    def __init__(self, rules: MeldsAssembly) -> None:
        super().__init__(rules)
        self.limit: i64 = rules.answers["showdown-limit"]

    def moves_after_drawing(self, state: MeldsState) -> list[Move]:
        knocks = sorted([KNOCK + card for card in self._knocks(state)])
        return knocks + spread(state.hands[state.to_move].cards)

    def throw_refusal(self, state: MeldsState, move: Move) -> Event:
        seat = state.to_move
        if kind_of(move) != KNOCK:
            return no_such_move(seat)
        points = self.hands.arranged(state.hands[seat].minus(card_of(move))).points
        return Event("too-loose", seat, ["showdown-limit"], None, [points, self.limit])

    def apply(self, state: MeldsState, move: Move) -> bool:
        if kind_of(move) == DRAW:
            self.draw(state, move)
            return True
        self.throw(state, card_of(move))
        state.turns += 1
        if move < KNOCK:
            return self.pass_turn(state)
        state.ending = Ending(state.to_move, ["showdown-limit", "winning-hands"])
        return False

    def _knocks(self, state: MeldsState) -> list[Card]:
        """The cards that leave few enough loose points, the best to throw first."""
        hand = state.hands[state.to_move]
        arranger = self.hands.arranger(hand)
        if arranger.best(hand).points - max(self.hands.points) > self.limit:
            return []
        left = sorted([(arranger.best(hand.minus(c)).points, c) for c in spread(hand.cards)])
        return [card for points, card in left if points <= self.limit]

    def usual_move(self, state: MeldsState) -> Move:
        knocks = self._knocks(state)
        return KNOCK + knocks[0] if knocks else super().usual_move(state)

    def options(self, state: MeldsState, chance: Generator) -> list[Move]:
        moves = super().options(state, chance)
        return [moves[0], card_of(moves[0])] if moves[0] >= KNOCK else moves
