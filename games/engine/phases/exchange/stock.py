"""Changing cards with what the deal has left."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import gathered, only, spread
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.phases.auction.rounds import pass_the_word
from games.engine.phases.calls import DISCARD, DRAW, PICK, kind_of
from games.engine.phases.exchange.discarding import Discarding, least_wanted
from games.engine.phases.rules import DealRules
from games.engine.phases.settlement.purse import put_in
from games.engine.phases.state import NO_SEATS, DealState

_PICKING: Final = 1


class StockExchange(Discarding):
    """Each in turn discards, and draws as many, while the stock lasts. `laid` counts them."""

    def __init__(self, rules: DealRules, rule: str) -> None:
        super().__init__("exchange", rule)
        answers = rules.answers
        self.declarer_only: bool = answers.get("exchange-order") != "declarer-first"
        self.must_take_in: bool = answers.get("must-take-in", False)
        self.fee: i64 = answers.get("exchange-fee", 0)

    def begin(self, state: DealState) -> bool:
        declarer, state.laid = state.declarer, 0
        if declarer == NOBODY:
            state.waiting, state.to_move = state.in_play, state.eldest()
            return bool(state.stock)
        others = NO_SEATS if self.declarer_only else state.in_play
        state.waiting, state.to_move = others | only(declarer), declarer
        return bool(state.stock) and (state.bid.contract.exchanges or pass_the_word(state))

    def legal_moves(self, state: DealState) -> list[Move]:
        moves = super().legal_moves(state) if state.laid < len(state.stock) else []
        return [DRAW, *moves] if self._may_draw(state) else moves

    def refusal(self, state: DealState, move: Move) -> Event:
        seat = state.to_move
        if move == DRAW:
            return Event("must-take-in", seat, ["must-take-in", self.rule])
        if move in super().legal_moves(state):
            return Event("stock-short", seat, [self.rule, "stock-out"], None, [len(state.stock)])
        if kind_of(move) == DISCARD:
            return super().refusal(state, move)
        return Event("to-exchange", seat, [self.rule, "exchange-order"])

    def apply(self, state: DealState, move: Move) -> bool:
        seat = state.to_move
        if move != DRAW:
            self.discard(state, move - DISCARD)
            state.laid += 1
            return True
        drawn = state.take_from_stock(seat, state.laid)
        state.tell_unseen("take-in", seat, [self.rule, "exchange-order", "draw-from"], drawn)
        put_in(state, seat, state.laid * self.fee, ["exchange-fee"])
        state.laid = 0
        if not pass_the_word(state):
            return False
        if not state.stock:
            state.tell("stock-empty", state.to_move, [self.rule, "stock-out"], [])
        return bool(state.stock)

    def policy(self, state: DealState, chance: Generator) -> Move:
        """Lay aside all but trumps and the highest of a suit, the lowest first."""
        ranking, cards = state.ranking, state.hands[state.to_move].cards
        spare = gathered([card for card in spread(cards & ~ranking.trumps) if ranking.higher[card]])
        if not self._may_draw(state):
            return DISCARD + least_wanted(state)
        return (
            DISCARD + ranking.cheapest(spare) if spare and state.laid < len(state.stock) else DRAW
        )

    def options(self, state: DealState, chance: Generator) -> list[Move]:
        return [self.policy(state, chance)]

    def obliged(self, state: DealState) -> Seat:
        """Who must change at least one card."""
        return state.declarer if self.must_take_in else i64(NOBODY)

    def _may_draw(self, state: DealState) -> bool:
        return state.laid > 0 or state.to_move != self.obliged(state)


class OpenExchange(StockExchange):
    """The declarer discards, and then picks as many from the stock, which is turned face up."""

    def begin(self, state: DealState) -> bool:
        state.step = 0
        return state.declarer != NOBODY and super().begin(state)

    def legal_moves(self, state: DealState) -> list[Move]:
        if state.step != _PICKING:
            return super().legal_moves(state)
        return [PICK + card for card in spread(gathered(state.face_up))]

    def refusal(self, state: DealState, move: Move) -> Event:
        if state.step != _PICKING:
            return super().refusal(state, move)
        return Event("to-pick", state.to_move, [self.rule])

    def apply(self, state: DealState, move: Move) -> bool:
        seat = state.to_move
        if state.step == _PICKING:
            state.face_up = state.face_up.copy()
            state.face_up.remove(move - PICK)
            state.hands[seat].add_openly(move - PICK)
            state.show("pick", seat, [self.rule], [move - PICK])
            state.laid -= 1
            return state.laid > 0
        if move != DRAW or not state.laid:
            return super().apply(state, move)
        put_in(state, seat, state.laid * self.fee, ["exchange-fee"])
        state.show("open-stock", seat, [self.rule], state.stock)
        state.face_up, state.stock, state.step = state.stock, [], _PICKING
        return True

    def policy(self, state: DealState, chance: Generator) -> Move:
        if state.step != _PICKING:
            return super().policy(state, chance)
        return PICK + state.ranking.dearest(gathered(state.face_up))


class TakingWidow(Phase[DealState]):
    """The declarer takes up the whole stock, and will lay as many away."""

    def __init__(self, rules: DealRules) -> None:
        super().__init__("widow")
        self.is_shown: bool = rules.answers.get("widow-shown", False)

    def begin(self, state: DealState) -> bool:
        if state.bid.contract.exchanges:
            take_up_stock(state, state.declarer, self.is_shown, ["exchange", "widow-shown"])
        return False


def take_up_stock(state: DealState, seat: Seat, is_shown: bool, why: list[str]) -> None:
    cards = state.take_from_stock(seat, len(state.stock))
    if is_shown:
        state.hands[seat].shown |= gathered(cards)
        state.show("take-up", seat, why, cards)
    else:
        state.tell_unseen("take-in", seat, why, cards)
