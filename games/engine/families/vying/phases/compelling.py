"""The dealer's choice when nobody has opened the first round of betting."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.chance import Generator
from games.engine.core.events import POT, Event, Move
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import PLAY, THROW_IN
from games.engine.families.vying.hands.grades import WEAK
from games.engine.families.vying.state.match import VyingState


class Compelling(Phase[VyingState]):
    """The dealer deals again, or pays to keep everyone in for the exchange and the second round."""

    def __init__(self, rules: VyingAssembly) -> None:
        super().__init__("compelling")
        self.fee: i64 = rules.answers["compulsion-fee"]

    def begin(self, state: VyingState) -> bool:
        return state.pool.abandoned and state.ask([state.dealer])

    def legal_moves(self, state: VyingState) -> list[Move]:
        return [PLAY, THROW_IN]

    def refusal(self, state: VyingState, move: Move) -> Event:
        return Event("must-compel", state.to_move, ["dealer-may-compel"])

    def apply(self, state: VyingState, move: Move) -> bool:
        pool, contest = state.pool, state.talk.contest
        if move == THROW_IN:
            state.deals_again = True
            state.tell("deals-again", state.dealer, ["dealer-may-compel"], [])
            return False
        state.tell("compels", state.dealer, ["dealer-may-compel"], [])
        state.pay(state.dealer, POT, self.fee, ["compulsion-fee"])
        pool.antes[contest] = pool.antes[contest] + self.fee
        pool.abandoned, pool.met = False, True
        return False

    def policy(self, state: VyingState, chance: Generator) -> Move:
        return PLAY if state.grade(state.dealer, state.talk.contest) > WEAK else THROW_IN
