"""Rami as the archive uses it."""

from functools import lru_cache

from games.engine.core.cards import FULL_PACK, PACK_SIZE, gathered
from games.engine.old.base import Engine, Evaluation
from games.engine.old.rami import words
from games.engine.old.rami.groups import Groups
from games.engine.old.rami.moves import FORMS, move_text, read_move
from games.engine.old.rami.parameters import PARAMETERS
from games.engine.old.rami.rules import HAND_SIZE, Rules
from games.engine.old.rami.state import RamiState
from games.engine.old.start import Start
from games.engine.old.state import Event, Move, State


@lru_cache(maxsize=16)
def groups_under(rules: Rules) -> Groups:
    return Groups(rules)


class Rami(Engine[Rules]):
    name = "rami"
    title = "Rami"
    parameters = PARAMETERS
    rules_type = Rules
    seating_rules = ("players",)
    lowest_wins = True
    usual_players = 3
    move_forms = FORMS

    def seats(self, rules: Rules) -> range:
        return rules.seats()

    def begin(
        self, rules: Rules, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        packs = rules.packs_for(players)
        start.check_nothing_is_turned()
        start.check(FULL_PACK, players, HAND_SIZE, packs * PACK_SIZE - players * HAND_SIZE, packs)
        start.check_scores_are_short_of(rules.elimination_score, "elimination-score")
        state = RamiState(groups_under(rules), players, seed)
        start.prepare(state, log)
        state.begin_deal(start.given_hands(players), list(start.stock))
        return state

    def read_move(self, text: str) -> Move | None:
        return read_move(text)

    def move_text(self, move: Move) -> str:
        return move_text(move)

    def narrate(self, event: Event, rules: Rules) -> str:
        return words.narrate(event, rules)

    def evaluate(self, rules: Rules, codes: object) -> Evaluation:
        """Ten cards of which none has been opened, from as many packs as the largest table uses."""
        packs = rules.packs_for(rules.seats()[-1])
        cards = self.read_hand(codes, FULL_PACK, HAND_SIZE, "hand-size", packs)
        twins = gathered(card for card in cards if cards.count(card) > 1)
        groups = groups_under(rules)
        arranged = groups.arranged(gathered(cards), twins)
        wins = 0 if arranged.loose else 2 if rules.closed_win_double else 1
        held = sum(groups.points[card] for card in cards)
        why = ["winning-hands", "meld-groups", "shortest-run", "ace-in-runs", "courts-in-runs"]
        why += ["closed-win-double"] if wins else ["loose-cards", "card-points"]
        measures = {"wins": wins, "loose": arranged.points, "held": held}
        return Evaluation(words.label(wins, arranged.points, held), measures, why)
