"""A player who is dealt a pair may play each card as a hand, with an equal stake on each."""

from games.engine.core.cards import rank_of
from games.engine.core.events import Seat
from games.engine.families.banking.phases.dealing_on import make_up_stock
from games.engine.families.banking.phases.naturals import show_if_natural
from games.engine.families.banking.state import BankingState


def may_split(state: BankingState, hand: Seat) -> bool:
    custom, seats = state.rules.splitting, state.seats
    cards = seats.hands[hand]
    if custom == "never" or hand == state.dealer or len(cards) != 2:
        return False
    if custom == "once" and seats.owner(hand) in seats.split_from:
        return False
    return rank_of(cards[0]) == rank_of(cards[1]) and state.cards_to_come() >= 2


def split(state: BankingState, hand: Seat) -> None:
    """Each card gets a second, and the two are then a hand as if it had been dealt."""
    seats, why = state.seats, ["splitting"]
    state.tell("split", seats.owner(hand), why, [seats.first_stakes[hand]])
    make_up_stock(state, 2)
    both: list[Seat] = [hand, seats.split(hand)]
    for each in both:
        seats.hands[each].append(state.stock.pop(-1 if state.rules.from_bottom else 0))
    for each in both:
        state.tell_of_hand("look", each, why)
    for each in both:
        show_if_natural(state, each)
