"""Shuffling and giving out the cards."""

from games.engine.core.assembly import Phase
from games.engine.core.cards import Card
from games.engine.core.events import Seat
from games.engine.core.state import State

_HOW = [
    *("dealer-sits-out", "removed-ranks", "removed-cards", "pack-copies"),
    *("hand-size", "deal-packet", "deal-direction"),
]


class Deal(Phase[State]):
    """A fixed start's stock lies on top of the rest or, `from_bottom`, under it."""

    def __init__(self, from_bottom: bool = False) -> None:
        super().__init__("dealing")
        self.from_bottom = from_bottom

    def begin(self, state: State) -> bool:
        start = state.start
        hands: list[list[Card]] = [[] for _seat in state.round_from(0)]
        placed: list[Card] = []
        if start is not None:
            hands, placed = start.given_hands(state.players), list(start.stock)
        stock = state.assembly.dealing.deal(self.cards(state), dealing_order(state), hands, placed)
        if placed:
            stock = stock + placed if self.from_bottom else placed + stock
        if state.log is not None:
            who = "next-dealer" if state.deals else "first-dealer"
            state.tell("deal", state.dealer, [who, *_HOW], [len(state.deals) + 1, len(stock)])
        state.pick_up(hands, stock)
        return False

    def cards(self, state: State) -> list[Card]:
        """Those that are dealt from, top card first."""
        return state.assembly.dealing.shuffled(state.seed, len(state.deals))


def dealing_order(state: State) -> list[Seat]:
    """Whichever way the cards go round, the dealer is served last."""
    seats = state.dealt_in()
    if not state.assembly.dealing.against_the_play:
        return seats
    others = [seat for seat in seats if seat != state.dealer]
    return others[::-1] + seats[len(others) :]
