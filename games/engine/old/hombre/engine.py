"""Hombre as the archive uses it."""

from games.engine.core.errors import InvalidRecordError
from games.engine.old.base import Engine
from games.engine.old.hombre import words
from games.engine.old.hombre.moves import FORMS, MOVES
from games.engine.old.hombre.parameters import PARAMETERS
from games.engine.old.hombre.rules import HAND_SIZE, PACK, PLAYERS, STOCK_SIZE, Rules
from games.engine.old.hombre.state import new_match
from games.engine.old.start import Start
from games.engine.old.state import Event, State


class Hombre(Engine[Rules]):
    name = "hombre"
    title = "Hombre"
    parameters = PARAMETERS
    rules_type = Rules
    seating_rules = ("players",)
    usual_players = PLAYERS
    moves = MOVES
    move_forms = FORMS

    def begin(
        self, rules: Rules, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        start.check_nothing_is_turned()
        start.check(PACK, players, HAND_SIZE, STOCK_SIZE)
        scores = list(start.scores or [0] * players)
        least = rules.in_lesser(rules.stake - rules.starting_chips)
        if min(scores) < least:
            raise InvalidRecordError(
                f"start.scores are gains and losses, and must be at least {least}, so that every "
                "player can still lay a stake.",
                ["starting-chips", "stake"],
            )
        state = new_match(rules, seed, scores, log)
        state.begin_deal(start.given_hands(players), list(start.stock))
        return state

    def narrate(self, event: Event, rules: Rules) -> str:
        return words.narrate(event, rules)
