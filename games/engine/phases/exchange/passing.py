"""Each player gives some cards to another, before seeing those that come in their place."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import count, holds, spread
from games.engine.core.chance import Generator
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.events import Event, Move
from games.engine.phases.auction.rounds import pass_the_word
from games.engine.phases.calls import GIVE, kind_of
from games.engine.phases.exchange.discarding import least_wanted
from games.engine.phases.rules import DealRules
from games.engine.phases.state import DealState


class Passing(Phase[DealState]):
    """`step` is how many places on the cards go in this deal."""

    def __init__(self, rules: DealRules) -> None:
        super().__init__("passing")
        answers = rules.answers
        self.size: i64 = answers["cards-passed"]
        self.places: list[int] = answers["passed-to"]
        if self.size > rules.dealing.hand_size:
            raise ImpossibleRulesError(
                "More cards are to be passed (cards-passed) than a hand has.",
                ["cards-passed", "hand-size"],
            )

    def begin(self, state: DealState) -> bool:
        state.step = self.places[len(state.deals) % len(self.places)] % count(state.in_play)
        state.waiting, state.to_move, state.laid = state.in_play, state.eldest(), 0
        return state.step > 0

    def legal_moves(self, state: DealState) -> list[Move]:
        return [GIVE + card for card in spread(state.hands[state.to_move].cards)]

    def allows(self, state: DealState, move: Move) -> bool:
        return kind_of(move) == GIVE and holds(state.hands[state.to_move].cards, move - GIVE)

    def random_move(self, state: DealState, chance: Generator) -> Move:
        return GIVE + chance.one_of(state.hands[state.to_move].cards)

    def refusal(self, state: DealState, move: Move) -> Event:
        return Event("to-give", state.to_move, ["exchange", "cards-passed"])

    def apply(self, state: DealState, move: Move) -> bool:
        state.hands[state.to_move].put_by(move - GIVE)
        if state.log is not None:
            state.tell_unseen("give", state.to_move, ["exchange", "cards-passed"], [move - GIVE])
        state.laid += 1
        if state.laid < self.size:
            return True
        state.laid = 0
        if pass_the_word(state):
            return True
        _hand_over(state)
        return False

    def policy(self, state: DealState, chance: Generator) -> Move:
        return GIVE + least_wanted(state)

    def as_seen(self, state: DealState, move: Move) -> Move:
        return GIVE


def _hand_over(state: DealState) -> None:
    seats = state.in_turn(state.in_play)
    for place in range(i64(len(seats))):
        giver, taker = state.hands[seats[place]], seats[(place + state.step) % len(seats)]
        if state.log is not None:
            state.tell_unseen("receive", taker, ["passed-to"], giver.passing)
        giver.pass_to(taker, state.hands[taker])
