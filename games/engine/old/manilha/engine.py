"""Manilha and Bisca as the archive uses them."""

from games.engine.core.cards import NO_CARD
from games.engine.old.base import Engine, Evaluation
from games.engine.old.manilha import words
from games.engine.old.manilha.parameters import PARAMETERS
from games.engine.old.manilha.rules import PLAYERS, Pack, Rules
from games.engine.old.manilha.state import new_match
from games.engine.old.point_trick_words import evaluate_trick
from games.engine.old.start import Start
from games.engine.old.state import CARDS_BY_CODE, Event, State


class Manilha(Engine[Rules]):
    name = "manilha"
    title = "Manilha and Bisca"
    parameters = PARAMETERS
    rules_type = Rules
    seating_rules = ("players",)
    usual_players = PLAYERS
    moves = CARDS_BY_CODE
    move_forms = "A move is a card: its rank (A 2 3 4 5 6 7 8 9 T J Q K), then its suit (S H D C)."

    def begin(
        self, rules: Rules, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        state = new_match(rules, seed)
        start.check(state.pack.cards, players, rules.hand_size, state.pack.left_over)
        hands = start.given_hands(players)
        start.give_turned_card_to_dealer(state.pack.cards, hands)
        start.check_partners_score_alike()
        start.check_scores_are_short_of(rules.target_score, "target-score")
        start.prepare(state, log)
        state.begin_deal(
            hands, list(start.stock), NO_CARD if start.turned is None else start.turned
        )
        return state

    def narrate(self, event: Event, rules: Rules) -> str:
        return words.narrate(event, rules)

    def evaluate(self, rules: Rules, codes: object) -> Evaluation:
        pack = Pack(rules)
        return evaluate_trick(self.read_hand(codes, pack.cards, PLAYERS, "trick-play"), pack.values)
