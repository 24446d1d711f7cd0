"""Conquim as the archive uses it."""

from functools import lru_cache

from games.engine.core.cards import FULL_PACK, gathered
from games.engine.old.base import Engine, Evaluation
from games.engine.old.conquim import words
from games.engine.old.conquim.hands import Shapes
from games.engine.old.conquim.parameters import PARAMETERS
from games.engine.old.conquim.rules import HAND_SIZE, PLAYERS, STOCK_SIZE, Rules
from games.engine.old.conquim.state import ConquimState
from games.engine.old.draw_words import TURN_MOVES
from games.engine.old.start import Start
from games.engine.old.state import Event, State


@lru_cache(maxsize=16)
def shapes_under(rules: Rules) -> Shapes:
    return Shapes(rules)


class Conquim(Engine[Rules]):
    name = "conquim"
    title = "Conquim"
    parameters = PARAMETERS
    rules_type = Rules
    seating_rules = ("players",)
    usual_players = PLAYERS
    moves = TURN_MOVES
    move_forms = 'The moves are "draw", "take" and "discard CARD" (as in "discard 4H").'

    def begin(
        self, rules: Rules, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        start.check_nothing_is_turned()
        start.check(FULL_PACK, players, HAND_SIZE, STOCK_SIZE)
        state = ConquimState(shapes_under(rules), seed)
        start.prepare(state, log)
        state.begin_deal(start.given_hands(players), list(start.stock))
        return state

    def narrate(self, event: Event, rules: Rules) -> str:
        return words.narrate(event, rules)

    def evaluate(self, rules: Rules, codes: object) -> Evaluation:
        hand = gathered(self.read_hand(codes, FULL_PACK, HAND_SIZE, "hand-size"))
        shapes = shapes_under(rules)
        shape, loose = shapes.shape_of(hand), shapes.arranged(hand).points
        wins, senes = shapes.wins(shape), loose * rules.point_stake
        measures = {"wins": wins, "loose": loose, "shape": shape, "senes": senes}
        why = shapes.deciding_rules(hand)
        if wins:
            return Evaluation(words.winning(shape, wins), measures, why)
        why += ["loose-cards", "card-points", "point-stake", "senes-to-pataca"]
        return Evaluation(words.losing(loose, senes), measures, why)
