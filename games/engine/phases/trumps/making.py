"""Turning up a card, and settling which suit is trumps."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import NO_CARD, Card, Cards, count, only
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.phases import slugs
from games.engine.phases.auction.contracts import Contract
from games.engine.phases.calls import TRUMP, kind_of
from games.engine.phases.rules import DealRules
from games.engine.phases.settlement.paying import pay_early
from games.engine.phases.state import DealState
from games.engine.phases.trumps.ranking import NO_TRUMPS, SUITS_BY_NAME, UNNAMED, Suit, suit_index

_TURNED_BY: Final = ["trump-card", "turned-trump"]


class TurningUp(Phase[DealState]):
    """The dealer's last card, or the next of the stock. One of no suit makes no suit trumps."""

    def __init__(self, rules: DealRules) -> None:
        super().__init__("turning")
        self.is_dealers: bool = rules.answers["trump-card"] == "last-dealt"
        self.payments = rules.payments_at("turning")

    def begin(self, state: DealState) -> bool:
        if self.is_dealers:
            start = state.start
            given = None if start is None else start.turned
            state.turned = state.last_dealt if given is None else given
            state.hands[state.dealer].shown = only(state.turned)
            if state.log is not None:
                state.show("show", state.dealer, ["trump-card", "turned-card"], [state.turned])
        else:
            turn_from_stock(state, _TURNED_BY)
        if self.payments:
            pay_early(state, self.payments)
        return False


def turn_from_stock(state: DealState, why: list[str]) -> None:
    if state.turned_lies:
        state.face_up = [*state.face_up, state.turned]
    state.turned, state.stock, state.turned_lies = state.stock[0], state.stock[1:], True
    if state.log is not None:
        state.show("turn", state.dealer, why, [state.turned])


def make_trumps(state: DealState, suit: Suit, seat: Seat) -> None:
    """`seat` has named the suit, if anyone has."""
    state.ranking = state.rules.rankings[suit]
    if state.log is not None:
        why = ["trump-card", "trump-suit", "top-trumps", slugs.RANK_BY_COLOUR]
        if state.declarer != NOBODY:
            why.insert(1, state.bid.contract.rule)
        state.tell("trump", seat, why, [suit])


def is_barred(suit: Suit, contract: Contract, turned: Card) -> bool:
    if not contract.barred:
        return False
    return suit == (
        suit_index(turned) if contract.barred == "turned" else SUITS_BY_NAME[contract.barred]
    )


def best_suit(cards: Cards, suits: list[Suit], rules: DealRules) -> Suit:
    best: Suit = suits[0]
    most: i64 = -1
    for suit in suits:
        ranking = rules.rankings[suit]
        worth = ranking.strength_of(cards) + count(cards & ranking.trumps)
        if worth > most:
            best, most = suit, worth
    return best


class MakingTrumps(Phase[DealState]):
    """Trumps that are named are named by the declarer or, if there is none, by the eldest hand."""

    def __init__(self, rules: DealRules) -> None:
        super().__init__("naming")
        self.if_all_pass: str = rules.answers.get("all-pass-trumps", "")

    def begin(self, state: DealState) -> bool:
        bid = state.bid
        how = bid.contract.trumps
        if self.if_all_pass and state.declarer == NOBODY:
            how = self.if_all_pass
        if how == "turned":
            make_trumps(state, suit_index(state.turned), NOBODY)
        elif how == "none":
            state.ranking = state.rules.rankings[NO_TRUMPS]
        elif bid.suit != UNNAMED:
            make_trumps(state, bid.suit, NOBODY)
        elif how in SUITS_BY_NAME:
            make_trumps(state, SUITS_BY_NAME[how], NOBODY)
        elif how != "first-lead":
            state.to_move = _namer(state, how == "named-by-partner")
            return True
        return False

    def legal_moves(self, state: DealState) -> list[Move]:
        return [TRUMP + suit for suit in _open_suits(state)]

    def refusal(self, state: DealState, move: Move) -> Event:
        if kind_of(move) != TRUMP:
            return Event("to-name", state.to_move, ["trump-card", "trumps-named"])
        why = [state.bid.contract.rule, "pack"]
        return Event("barred-suit", state.to_move, why, None, [move - TRUMP])

    def apply(self, state: DealState, move: Move) -> bool:
        make_trumps(state, move - TRUMP, state.to_move)
        if state.bid.contract.trumps == "named-by-partner":
            state.called = NO_CARD
        return False

    def policy(self, state: DealState, chance: Generator) -> Move:
        return TRUMP + best_suit(state.hands[state.to_move].cards, _open_suits(state), state.rules)


def _namer(state: DealState, is_partner: bool) -> Seat:
    if is_partner and state.called != NO_CARD:
        holder = state.holder_of(only(state.called))
        if holder != NOBODY:
            state.team |= only(holder)
            state.hands[holder].shown |= only(state.called)
            return holder
    return state.eldest() if state.declarer == NOBODY else state.declarer


def _open_suits(state: DealState) -> list[Suit]:
    """A partner may not name the suit of the card that was called."""
    called = UNNAMED if state.called == NO_CARD else suit_index(state.called)
    suits = [
        suit
        for suit in state.rules.suits
        if suit != called and not is_barred(suit, state.bid.contract, state.turned)
    ]
    return suits if suits else state.rules.suits
