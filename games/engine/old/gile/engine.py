"""Gile alla Greca as the archive uses it."""

import re
from dataclasses import replace

from games.engine.core.cards import FULL_PACK, PACK_SIZE, code_of, gathered
from games.engine.core.errors import InvalidCardsError
from games.engine.old.base import Engine, Evaluation
from games.engine.old.gile import words
from games.engine.old.gile.calls import BARATTO, VADA, WORDS, call_text
from games.engine.old.gile.hands import is_all_one_suit, piccolo_of, punto_of
from games.engine.old.gile.lots import take_seats
from games.engine.old.gile.parameters import PARAMETERS
from games.engine.old.gile.rules import HAND_SIZE, Rules
from games.engine.old.gile.state import GileState
from games.engine.old.start import Start
from games.engine.old.state import Event, Move, State


class Gile(Engine[Rules]):
    name = "gile"
    title = "Gile alla Greca"
    parameters = PARAMETERS
    rules_type = Rules
    seating_rules = ("players",)
    usual_players = 4
    moves = {text: call for call, text in WORDS.items()}
    move_forms = (
        'The moves are "passemo", "show", "play", "piccolo", "punto", "contest", "pass", '
        '"vada 10", "baratto 10", "resto", "resto baratto", "challenge", "accept".'
    )

    def seats(self, rules: Rules) -> range:
        return rules.seats()

    def begin(
        self, rules: Rules, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        start = _with_turned_card_on_stock(start)
        start.check(FULL_PACK, players, HAND_SIZE, PACK_SIZE - players * HAND_SIZE)
        start.check_scores_are_short_of(rules.target_score, "target-score")
        if rules.in_pairs():
            start.check_partners_score_alike()
        state = GileState(rules, players, seed)
        start.prepare(state, log)
        if log is not None:
            take_seats(players, rules.in_pairs(), seed, log)
        state.begin_deal(start.given_hands(players), list(start.stock), True, ["first-dealer"])
        return state

    def read_move(self, text: str) -> Move | None:
        if wager := re.fullmatch("(vada|baratto) (0|[1-9][0-9]{0,2})", text):
            return (VADA if wager[1] == "vada" else BARATTO) + int(wager[2])
        return super().read_move(text)

    def move_text(self, move: Move) -> str:
        return call_text(move)

    def narrate(self, event: Event, rules: Rules) -> str:
        return words.narrate(event, rules)

    def evaluate(self, rules: Rules, codes: object) -> Evaluation:
        fewest = HAND_SIZE - 1 if rules.last_of_stock == "played" else HAND_SIZE
        hand = gathered(self.read_hand(codes, FULL_PACK, range(fewest, HAND_SIZE + 1), "hand-size"))
        measures = {"piccolo": piccolo_of(hand, rules), "punto": punto_of(hand, rules)}
        deciding = ["piccolo", "punto", "card-points"]
        if measures["piccolo"]:
            deciding += ["top-ranks", "lower-ranks", "piccolo-third-card"]
        if words.is_gilon(hand):
            deciding.append("gilon")
        if is_all_one_suit(hand):
            deciding += ["punto-limit", "punto-over-limit"]
        return Evaluation(words.label(hand, rules), measures, deciding)


def _with_turned_card_on_stock(start: Start) -> Start:
    """`start.stock` may begin with the turned card, or list only the cards beneath it."""
    turned = start.turned
    if turned is None or start.stock[:1] == (turned,):
        return start
    if turned in start.stock or any(turned in hand for hand in start.hands or () if hand):
        raise InvalidCardsError(
            f"start.turned is {code_of(turned)}, but the turned card must be the top card of "
            "the stock.",
            ["turned-card"],
        )
    return replace(start, stock=(turned, *start.stock))
