"""Manilha as the archive uses it."""

from games.engine.base import Engine, Evaluation
from games.engine.cards import NO_CARD, Card, code_of
from games.engine.errors import InvalidCardsError, InvalidRecordError
from games.engine.manilha import words
from games.engine.manilha.parameters import PARAMETERS
from games.engine.manilha.rules import PLAYERS, Pack, Rules
from games.engine.manilha.scoring import trick_points
from games.engine.manilha.state import new_match
from games.engine.notation import CARDS_BY_CODE, check_drawn_from, counted
from games.engine.start import Start
from games.engine.state import Event, Move, State


class Manilha(Engine[Rules]):
    name = "manilha"
    title = "Manilha"
    parameters = PARAMETERS
    rules_type = Rules
    seating_rules = ("players",)
    usual_players = PLAYERS
    move_forms = "A move is a card: its rank (A 2 3 4 5 6 7 8 9 T J Q K), then its suit (S H D C)."

    def seats(self, rules: Rules) -> range:
        return range(PLAYERS, PLAYERS + 1)

    def begin(
        self, rules: Rules, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        state = new_match(rules, seed)
        state.log = log
        start.check(state.pack.cards, players, rules.hand_size, state.pack.left_over)
        hands = start.given_hands(players)
        if start.turned is not None:
            check_drawn_from(state.pack.cards, [start.turned])
            _give_to_dealer(start.turned, hands, start)
        if start.scores is not None:
            _check_scores(start.scores, rules)
            state.scores = list(start.scores)
        state.begin_deal(
            hands, list(start.stock), NO_CARD if start.turned is None else start.turned
        )
        return state

    def read_move(self, text: str) -> Move | None:
        return CARDS_BY_CODE.get(text)

    def move_text(self, move: Move) -> str:
        return code_of(move)

    def narrate(self, event: Event, rules: Rules) -> str:
        return words.narrate(event, rules)

    def evaluate(self, rules: Rules, codes: object) -> Evaluation:
        pack = Pack(rules)
        cards = self.read_hand(codes, pack.cards, PLAYERS, "trick-play")
        points = trick_points(list(cards), pack, rules)
        return Evaluation(
            f"a trick worth {counted(points, 'point')}",
            {"points": points},
            ["card-points", "trick-bonus", "bonus-tricks"],
        )


def _give_to_dealer(turned: Card, hands: list[list[Card]], start: Start) -> None:
    if turned in hands[0]:
        return
    if hands[0] or turned in start.stock or any(turned in hand for hand in hands):
        raise InvalidCardsError(
            f"start.turned is {code_of(turned)}, but the turned card must be in the hand of "
            "the dealer, seat 0.",
            ["trump-card", "turned-card"],
        )
    hands[0].append(turned)


def _check_scores(scores: tuple[int, ...], rules: Rules) -> None:
    if scores[:2] != scores[2:]:
        raise InvalidRecordError(
            "start.scores must be the same for partners: seats 0 and 2, and seats 1 and 3.",
            ["partnerships"],
        )
    if not all(0 <= score < rules.target_score for score in scores):
        raise InvalidRecordError(
            f"start.scores must be from 0 to {rules.target_score - 1}, short of the target.",
            ["target-score"],
        )
