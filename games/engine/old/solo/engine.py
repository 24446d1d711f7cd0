"""Solo as the archive uses it."""

from dataclasses import replace

from games.engine.core.errors import InvalidCardsError
from games.engine.old.base import Engine, Evaluation
from games.engine.old.point_trick_words import evaluate_trick
from games.engine.old.solo import words
from games.engine.old.solo.moves import MOVES
from games.engine.old.solo.parameters import PARAMETERS
from games.engine.old.solo.rules import HAND_SIZE, HANDS, PLAYERS, Pack, Rules
from games.engine.old.solo.state import new_match
from games.engine.old.start import Start
from games.engine.old.state import Event, State


class Solo(Engine[Rules]):
    name = "solo"
    title = "Solo"
    parameters = PARAMETERS
    rules_type = Rules
    seating_rules = ("players",)
    dealer_sits_out = True
    usual_players = PLAYERS
    moves = MOVES
    move_forms = (
        'The moves are "pass", "request clubs", "request diamonds", "request hearts", '
        '"request spades", and a card, as in KH.'
    )

    def begin(
        self, rules: Rules, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        state = new_match(rules, seed)
        start = _without_dealer(start)
        start.check_nothing_is_turned()
        start.check(state.pack.cards, players, HAND_SIZE, state.pack.left_over)
        start.check_scores_are_short_of(rules.target_score, "target-score")
        start.prepare(state, log)
        state.begin_deal(start.given_hands(players), list(start.stock))
        return state

    def narrate(self, event: Event, rules: Rules) -> str:
        return words.narrate(event, rules)

    def evaluate(self, rules: Rules, codes: object) -> Evaluation:
        pack = Pack(rules)
        return evaluate_trick(self.read_hand(codes, pack.cards, HANDS, "trick-play"), pack.values)


def _without_dealer(start: Start) -> Start:
    """The dealer's hand may be given as null, or as the empty list that a reply shows."""
    if start.hands is None or len(start.hands) != PLAYERS:
        return start
    if start.hands[0]:
        raise InvalidCardsError(
            "start.hands gives cards to seat 0, which deals and sits out. Give it [] or null.",
            ["dealer-sits-out"],
        )
    return replace(start, hands=(None, *start.hands[1:]))
