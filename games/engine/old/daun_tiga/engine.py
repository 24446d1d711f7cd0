"""Daun tiga 'lei as the archive uses it."""

import re

from games.engine.core.cards import count, gathered, pack_without
from games.engine.old.base import Engine, Evaluation
from games.engine.old.daun_tiga import words
from games.engine.old.daun_tiga.hands import OUT, deciding_rules, total_of, worth_of
from games.engine.old.daun_tiga.parameters import PARAMETERS
from games.engine.old.daun_tiga.rules import FEWEST_PLAYERS, HAND_SIZE, Rules
from games.engine.old.daun_tiga.stakes import ekor_of, kapala_of, stake_of
from games.engine.old.daun_tiga.state import BUTA, SHOW, DaunTigaState
from games.engine.old.start import Start
from games.engine.old.state import Event, Move, State

_HEAP = "([1-9][0-9]{0,2})"
_DECLARATIONS = {"show": SHOW, "buta": BUTA}


class DaunTiga(Engine[Rules]):
    name = "daun-tiga"
    title = "Daun tiga ’lei"
    parameters = PARAMETERS
    rules_type = Rules
    seating_rules = ("players", "removed-ranks", "hand-size")
    usual_players = 4
    move_forms = 'The moves are "stake KAPALA EKOR" (as in "stake 2 3"), "podul 2", "show", "buta".'

    def seats(self, rules: Rules) -> range:
        return range(FEWEST_PLAYERS, rules.most_players() + 1)

    def begin(
        self, rules: Rules, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        start.check_nothing_is_turned()
        pack = pack_without(rules.removed_ranks)
        start.check(pack, players, HAND_SIZE, count(pack) - players * HAND_SIZE)
        state = DaunTigaState(rules, players, seed)
        start.prepare(state, log)
        state.begin_deal(start.given_hands(players), list(start.stock))
        return state

    def read_move(self, text: str) -> Move | None:
        if two := re.fullmatch(f"stake {_HEAP} {_HEAP}", text):
            return stake_of(int(two[1]), int(two[2]))
        if one := re.fullmatch(f"podul {_HEAP}", text):
            return stake_of(int(one[1]), 0)
        return _DECLARATIONS.get(text)

    def move_text(self, move: Move) -> str:
        kapala, ekor = kapala_of(move), ekor_of(move)
        if not kapala:
            return "show" if move == SHOW else "buta"
        return f"stake {kapala} {ekor}" if ekor else f"podul {kapala}"

    def narrate(self, event: Event, rules: Rules) -> str:
        return words.narrate(event, rules)

    def evaluate(self, rules: Rules, codes: object) -> Evaluation:
        pack = pack_without(rules.removed_ranks)
        hand = gathered(self.read_hand(codes, pack, HAND_SIZE, "hand-size"))
        worth = worth_of(hand, rules)
        measures = {
            "pips": worth.pips,
            "strength": worth.strength,
            "total": total_of(hand, rules),
            "terus": worth.terus,
            "out": worth.strength == OUT,
        }
        return Evaluation(words.label(hand, rules), measures, deciding_rules(hand, rules))
