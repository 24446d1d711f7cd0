"""Main chabut as the archive uses it."""

from games.engine.core.cards import count, pack_without
from games.engine.old.base import Engine, Evaluation
from games.engine.old.chabut import words
from games.engine.old.chabut.hands import deciding_rules, has_room, worth_of
from games.engine.old.chabut.parameters import PARAMETERS
from games.engine.old.chabut.rules import KEEL, Rules
from games.engine.old.chabut.state import DRAW, PASS, SHOW, ChabutState
from games.engine.old.start import Start
from games.engine.old.state import Event, State


class Chabut(Engine[Rules]):
    name = "chabut"
    title = "Main chabut"
    parameters = PARAMETERS
    rules_type = Rules
    seating_rules = ("players", "removed-ranks", "hand-size")
    usual_players = 4
    move_forms = 'The moves are "draw", "pass" and "show".'
    moves = {"draw": DRAW, "pass": PASS, "show": SHOW}

    def seats(self, rules: Rules) -> range:
        return rules.seats()

    def begin(
        self, rules: Rules, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        """`start.stock` is top card first, and cards are drawn from the bottom.

        So the last card listed is the first drawn. A list that is only part of the stock lies
        beneath the rest, where it fixes the first draws.
        """
        start.check_nothing_is_turned()
        pack = pack_without(rules.removed_ranks)
        start.check(pack, players, KEEL, count(pack) - players * KEEL)
        state = ChabutState(rules, players, seed)
        start.prepare(state, log)
        state.begin_deal(start.given_hands(players), list(start.stock))
        return state

    def narrate(self, event: Event, rules: Rules) -> str:
        return words.narrate(event, rules)

    def evaluate(self, rules: Rules, codes: object) -> Evaluation:
        sizes = range(KEEL, rules.card_limit + 1)
        rule = "hand-size" if isinstance(codes, list) and len(codes) < KEEL else "card-limit"
        hand = list(self.read_hand(codes, pack_without(rules.removed_ranks), sizes, rule))
        worth = worth_of(hand, rules)
        measures = {
            "total": worth.total,
            "strength": worth.strength,
            "mati": worth.name == "mati",
            "masok_mata": worth.name == "masok mata",
            "masok_daun": worth.name == "masok daun",
            "draws_left": rules.card_limit - len(hand) if has_room(hand, rules) else 0,
        }
        names = deciding_rules(hand, rules)
        if len(hand) == KEEL and words.keel_name(hand):
            names.append("named-keels")
        return Evaluation(words.label(hand, rules), measures, names)
