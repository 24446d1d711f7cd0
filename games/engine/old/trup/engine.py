"""Main trup as the archive uses it."""

from games.engine.core.cards import NO_CARD
from games.engine.old.base import Engine
from games.engine.old.start import Start
from games.engine.old.state import CARDS_BY_CODE, Event, State
from games.engine.old.trup import words
from games.engine.old.trup.parameters import PARAMETERS
from games.engine.old.trup.rules import HAND_SIZE, PLAYERS, Rules
from games.engine.old.trup.state import KILER, KOT, new_match


class Trup(Engine[Rules]):
    name = "trup"
    title = "Main trup"
    parameters = PARAMETERS
    rules_type = Rules
    seating_rules = ("players",)
    usual_players = PLAYERS
    moves = CARDS_BY_CODE | {"kiler": KILER, "kot": KOT}
    move_forms = 'The moves are a card (its rank, then its suit, as in "KH"), "kiler" and "kot".'

    def begin(
        self, rules: Rules, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        state = new_match(rules, seed)
        start.check(state.cards, players, HAND_SIZE, 0)
        hands = start.given_hands(players)
        start.give_turned_card_to_dealer(state.cards, hands)
        start.check_partners_score_alike()
        start.check_scores_are_short_of(rules.target_score, "target-score")
        start.prepare(state, log)
        state.begin_deal(hands, NO_CARD if start.turned is None else start.turned)
        return state

    def narrate(self, event: Event, rules: Rules) -> str:
        return words.narrate(event)
