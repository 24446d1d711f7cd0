"""A natural is shown as soon as it is dealt, and may end the deal."""

from games.engine.core.assembly import Phase
from games.engine.core.events import Seat
from games.engine.families.banking.seats import HAS_NATURAL, PLAYING, STRANDED
from games.engine.families.banking.state import BankingState


class Naturals(Phase[BankingState]):
    """Nobody draws against the dealer's natural, or against any where all are compared together."""

    def __init__(self) -> None:
        super().__init__("showing naturals")

    def begin(self, state: BankingState) -> bool:
        playing, ends_drawing = state.playing(), False
        for seat in playing[-1:] + playing[:-1] if state.rules.has_bank else playing:
            if show_if_natural(state, seat):
                ends_drawing = ends_drawing or stops_the_others(state, seat)
        if ends_drawing and state.rules.draws:
            state.tell("no-drawing", state.dealer, ["named-hands", "players-natural"], [])
            strand_the_rest(state)
        return False


def show_if_natural(state: BankingState, hand: Seat) -> bool:
    seats = state.seats
    named = state.rules.ranking.worth_of(seats.hands[hand]).named
    if named is None or not named.is_natural:
        return False
    seats.open[hand] = True
    seats.stop(hand, HAS_NATURAL)
    state.tell_of_hand("natural", hand, [named.rule])
    return True


def stops_the_others(state: BankingState, hand: Seat) -> bool:
    """A natural that is one of a player's several hands leaves the rest to be played."""
    if state.seats.owner(hand) in state.seats.split_from:
        return False
    return hand == state.dealer or not state.rules.others_play_on


def strand_the_rest(state: BankingState) -> None:
    for hand in state.every_hand():
        if state.seats.status[hand] == PLAYING:
            state.seats.stop(hand, STRANDED)
