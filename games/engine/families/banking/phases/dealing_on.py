"""Dealing on from the stock that the last deal left, until the rules call for a shuffle."""

from mypy_extensions import i64

from games.engine.core.cards import Card
from games.engine.core.chance import stream
from games.engine.core.events import Seat
from games.engine.core.questions.answers import Answers
from games.engine.core.state import State
from games.engine.families.banking.seats import HAS_NATURAL, PLAYING
from games.engine.families.banking.state import BankingState
from games.engine.phases.deal import Deal, dealing_order

STOCK_LOW = "shuffles/stock-low"


class DealingOn(Deal):
    """Hands that several players share are not dealt until their holders are known."""

    def __init__(self, answers: Answers, from_bottom: bool) -> None:
        super().__init__(from_bottom)
        rows = {row["occasion"]: row for row in answers["shuffles"]}
        self.least: i64 = rows["stock-low"].get("fewer-than", 0)
        self.after_natural = "natural" in rows
        self.for_new_dealer = "new-dealer" in rows

    def begin(self, state: State) -> bool:
        assert isinstance(state, BankingState)
        if not state.deals:
            return super().begin(state)
        cause = self._cause_to_shuffle(state)
        if cause:
            state.used, state.used_unseen = [], []
            super().begin(state)
            state.tell("shuffle", state.dealer, [cause], [])
            return False
        _lay_aside(state)
        state.pick_up([[] for _seat in range(state.players)], state.stock)
        for seat in state.dealt_in():
            state.seats.status[seat] = PLAYING
        why = ["next-dealer", STOCK_LOW, "hand-size"]
        state.tell("deal", state.dealer, why, [len(state.deals) + 1, len(state.stock)])
        if not state.rules.shares_hands:
            deal_from_stock(state)
        return False

    def _cause_to_shuffle(self, state: BankingState) -> str:
        if self.for_new_dealer and state.dealer != state.last_dealer:
            return "shuffles/new-dealer"
        if self.after_natural and HAS_NATURAL in state.seats.status:
            return "shuffles/natural"
        return STOCK_LOW if len(state.stock) < self.least else ""


def deal_from_stock(state: BankingState) -> None:
    """To each seat that is to hold cards."""
    seats = state.seats
    order: list[Seat] = [seat for seat in dealing_order(state) if seats.status[seat] == PLAYING]
    make_up_stock(state, len(order) * state.rules.hand_size)
    state.stock = state.rules.dealing.deal(state.stock, order, seats.hands, [])


def make_up_stock(state: BankingState, wanted: i64) -> None:
    """If the stock has too few cards, those of earlier deals are shuffled and put under it."""
    if len(state.stock) >= wanted or not (state.used or state.used_unseen):
        return
    cards = state.used + state.used_unseen
    stream(state.seed, "used cards", len(state.deals)).shuffle(cards)
    state.stock, state.used, state.used_unseen = state.stock + cards, [], []
    state.tell("restock", state.dealer, [STOCK_LOW], [len(cards)])


def _lay_aside(state: BankingState) -> None:
    seats = state.seats
    seen: list[Card] = []
    unseen: list[Card] = []
    for hand, cards in enumerate(seats.hands):
        for place, card in enumerate(cards):
            is_seen = seats.open[hand] or state.rules.is_face_up(place)
            (seen if is_seen else unseen).append(card)
    state.used, state.used_unseen = state.used + seen, state.used_unseen + unseen
