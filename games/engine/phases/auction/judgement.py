"""How many tricks an ordinary player expects of a hand. All figures are in hundredths."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Cards, count
from games.engine.phases.auction.contracts import Bid
from games.engine.phases.state import DealState
from games.engine.phases.trumps.making import best_suit, is_barred
from games.engine.phases.trumps.ranking import (
    NO_TRUMPS,
    SUITS_BY_NAME,
    UNNAMED,
    Ranking,
    Suit,
    suit_index,
)

TRICK: Final = 100
#: The search may stretch a bid by so much, and no further.
STRETCH: Final = 120


def fair_share(state: DealState) -> i64:
    return TRICK * state.rules.dealing.hand_size // count(state.dealt)


def expected_tricks(cards: Cards, ranking: Ranking, state: DealState) -> i64:
    """A hand of twice the average strength takes twice its share."""
    dealing = state.rules.dealing
    average = ranking.pack_strength * dealing.hand_size
    return fair_share(state) * ranking.strength_of(cards) * count(dealing.pack) // average


def margin(bid: Bid, state: DealState, others_exchange: bool) -> i64:
    """By how much the hand of the seat to move should do better than the bid needs."""
    contract, cards = bid.contract, state.hands[state.to_move].cards
    tricks = expected_tricks(cards, state.rules.rankings[_likely_suit(bid, cards, state)], state)
    if contract.goal == "few-tricks":
        return contract.number * TRICK + fair_share(state) // 8 - tricks
    if others_exchange and not contract.exchanges:
        tricks = tricks * 2 // 3
    if contract.helped_by or state.rules.match.two_sides:
        tricks += fair_share(state)
    half = TRICK * state.rules.dealing.hand_size // 2
    return tricks - (contract.number * TRICK if contract.goal == "tricks" else half + TRICK // 5)


def _likely_suit(bid: Bid, cards: Cards, state: DealState) -> Suit:
    how = bid.contract.trumps
    if bid.suit != UNNAMED:
        return bid.suit
    if how == "turned":
        return suit_index(state.turned)
    if how == "none":
        return NO_TRUMPS
    if how in SUITS_BY_NAME:
        return SUITS_BY_NAME[how]
    suits = [suit for suit in state.rules.suits if not is_barred(suit, bid.contract, state.turned)]
    return best_suit(cards, suits, state.rules) if suits else i64(NO_TRUMPS)
