"""What comes from the stock: the table's first cards, turned cards, and fresh hands."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import NO_CARDS, Card
from games.engine.core.events import NOBODY, Event, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.fishing.state import FishingState
from games.engine.phases.deal import dealing_order


class LayOut(Phase[FishingState]):
    """The table gets the first cards that the hands leave."""

    def __init__(self, cards: i64) -> None:
        super().__init__("laying-out")
        self.cards = cards

    def begin(self, state: FishingState) -> bool:
        state.loose, state.stock = state.stock[: self.cards], state.stock[self.cards :]
        if state.log is not None and self.cards:
            state.log.append(Event("lay-out", state.dealer, ["table-cards"], state.loose.copy()))
        return False


class Stock:
    def __init__(self, answers: Answers) -> None:
        self.turns_a_card: bool = answers.get("stock-card-played", False)
        self.draws: bool = answers.get("hand-refill") == "after-each-turn"
        self.deals_again: bool = answers.get("hand-refill") == "when-all-are-empty"
        self.shares_out: bool = answers.get("short-round") == "shared-out"

    def turn_up(self, state: FishingState) -> None:
        state.turned = _top_card(state)
        if state.log is not None:
            state.log.append(Event("turn-up", state.to_move, ["stock-card-played"], [state.turned]))

    def draw(self, state: FishingState, seat: Seat) -> None:
        if self.draws and state.stock:
            state.hands[seat].append(_top_card(state))
            state.lacks[seat] = NO_CARDS
            state.tell("draw", seat, ["hand-refill"], [])

    def has_a_round(self, state: FishingState) -> bool:
        """Whether hands will be dealt when these are played out."""
        dealing = state.assembly.dealing
        least = 1 if self.shares_out else dealing.hands * dealing.hand_size
        return self.deals_again and len(state.stock) >= least

    def deal_again(self, state: FishingState) -> bool:
        """Give fresh hands, if the rules and the stock allow it."""
        if not self.has_a_round(state):
            if self.deals_again and state.stock:
                state.tell("undealt", NOBODY, ["short-round"], [len(state.stock)])
            return False
        dealing, order = state.assembly.dealing, dealing_order(state)
        state.lacks = [NO_CARDS] * state.players
        if len(state.stock) >= dealing.hands * dealing.hand_size:
            state.stock = dealing.deal(state.stock, order, state.hands, [])
            why = ["hand-refill", "hand-size", "deal-packet"]
            state.tell("refill", state.dealer, why, [len(state.stock)])
            return True
        state.tell("shared-out", state.dealer, ["short-round", "hand-refill"], [len(state.stock)])
        for place in range(len(state.stock)):
            state.hands[order[place % len(order)]].append(_top_card(state))
        return True


def _top_card(state: FishingState) -> Card:
    card = state.stock[0]
    state.stock = state.stock[1:]
    return card
