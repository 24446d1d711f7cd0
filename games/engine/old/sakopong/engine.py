"""Main sakopong as the archive uses it."""

from games.engine.core.cards import count
from games.engine.old.base import Engine
from games.engine.old.sakopong import words
from games.engine.old.sakopong.parameters import PARAMETERS
from games.engine.old.sakopong.rules import HAND_SIZE, MOST_PLAYERS, Rules
from games.engine.old.sakopong.state import new_match
from games.engine.old.start import Start
from games.engine.old.state import CARDS_BY_CODE, Event, State


class Sakopong(Engine[Rules]):
    name = "sakopong"
    title = "Main sakopong"
    parameters = PARAMETERS
    rules_type = Rules
    seating_rules = ("players", "removed-ranks", "hand-size")
    usual_players = MOST_PLAYERS
    moves = CARDS_BY_CODE
    move_forms = (
        'A move is a card: its rank, then its suit, as in "KH". '
        "One that does not follow suit goes face down."
    )

    def seats(self, rules: Rules) -> range:
        return rules.seats()

    def begin(
        self, rules: Rules, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        start.check_nothing_is_turned()
        state = new_match(rules, players, seed)
        start.check(state.cards, players, HAND_SIZE, count(state.cards) - players * HAND_SIZE)
        start.prepare(state, log)
        state.begin_deal(start.given_hands(players), list(start.stock))
        return state

    def narrate(self, event: Event, rules: Rules) -> str:
        return words.narrate(event, rules)
