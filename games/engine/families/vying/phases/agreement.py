"""Proposals that need everyone's consent: to throw the deal in, and to see the last cards."""

from games.engine.core.assembly import Phase
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move
from games.engine.families.vying import slugs
from games.engine.families.vying.calls import PLAY, SHOW, THROW_IN, WORDS
from games.engine.families.vying.hands.grades import WEAK
from games.engine.families.vying.state.match import VyingState


class Agreement(Phase[VyingState]):
    """Each player is asked in turn, and one refusal settles it."""

    def __init__(self, proposal: Move, rule: str) -> None:
        super().__init__(WORDS[proposal])
        self.proposal = proposal
        self.rule = rule

    def begin(self, state: VyingState) -> bool:
        return state.ask(state.in_turn())

    def legal_moves(self, state: VyingState) -> list[Move]:
        return [PLAY, self.proposal]

    def refusal(self, state: VyingState, move: Move) -> Event:
        if move == THROW_IN or (move == SHOW and not stock_may_be_shown(state)):
            return untimely_proposal(state, move)
        why = ["table-agreement", self.rule]
        return Event("must-agree", state.to_move, why, None, [self.proposal])

    def apply(self, state: VyingState, move: Move) -> bool:
        seat = state.to_move
        if state.log is not None:
            kind = "proposes" if seat == state.in_turn()[0] else "agrees"
            why = [self.rule, "table-agreement"]
            state.tell("objects" if move == PLAY else kind, seat, why, [self.proposal])
        if move == PLAY:
            return False
        if state.ask_next():
            return True
        self.carry_out(state)
        return False

    def carry_out(self, state: VyingState) -> None:
        raise NotImplementedError

    def policy(self, state: VyingState, chance: Generator) -> Move:
        for contest in state.rules.contests:
            if state.grade(state.to_move, contest) > WEAK:
                return PLAY
        return self.proposal

    def options(self, state: VyingState, chance: Generator) -> list[Move]:
        return [self.policy(state, chance)]


class ThrowingIn(Agreement):
    def __init__(self) -> None:
        super().__init__(THROW_IN, slugs.THROW_IN)

    def carry_out(self, state: VyingState) -> None:
        state.tell("thrown-in", NOBODY, [slugs.THROW_IN, slugs.THROWN_IN_CARDS, "all-pass"], [])
        state.thrown_in = True
        state.skip_to_settlement()


class ShowingTheStock(Agreement):
    def __init__(self) -> None:
        super().__init__(SHOW, "last-of-stock")

    def begin(self, state: VyingState) -> bool:
        return stock_may_be_shown(state) and super().begin(state)

    def carry_out(self, state: VyingState) -> None:
        state.open_stock, state.stock = state.open_stock + state.stock, []
        state.stock_shown = True
        if state.log is not None:
            state.log.append(Event("stock", NOBODY, ["last-of-stock"], state.open_stock.copy()))


def stock_may_be_shown(state: VyingState) -> bool:
    left = state.cards_left()
    return state.rules.last_of_stock == "shown-by-agreement" and left > 0 and state.are_short(left)


def untimely_proposal(state: VyingState, proposal: Move) -> Event:
    seat = state.to_move
    if proposal == THROW_IN:
        return Event("no-throwing-in", seat, [slugs.THROW_IN, "table-agreement"])
    if stock_may_be_shown(state):
        return Event("show-too-late", seat, ["table-agreement", "last-of-stock"])
    return Event(
        "stock-untouched", seat, ["last-of-stock" if state.rules.deals_on else "old-hands"]
    )
