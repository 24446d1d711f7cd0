"""Shuffling and giving out the cards."""

from games.engine.core.assembly import Phase
from games.engine.core.cards import Card
from games.engine.core.events import Seat
from games.engine.core.start import Start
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
        cards, order = self.cards(state), dealing_order(state)
        if state.start is not None:
            cards = self._stacked(state.start, cards, order, state)
        if state.log is not None:
            who = "next-dealer" if state.deals else "first-dealer"
            left = len(cards) - len(order) * state.assembly.dealing.hand_size
            state.tell("deal", state.dealer, [who, *_HOW], [len(state.deals) + 1, left])
        state.deal_out(cards, order)
        return False

    def cards(self, state: State) -> list[Card]:
        """Those that are dealt from, top card first."""
        return state.assembly.dealing.shuffled(state.seed, len(state.deals))

    def _stacked(
        self, start: Start, cards: list[Card], order: list[Seat], state: State
    ) -> list[Card]:
        """So that the start's cards fall where it places them, and the rest as shuffled."""
        dealing = state.assembly.dealing
        hands, placed = start.given_hands(state.players), list(start.stock)
        rest = dealing.deal(cards, order, hands, placed)
        return dealing.stacked(order, hands, rest + placed if self.from_bottom else placed + rest)


def dealing_order(state: State) -> list[Seat]:
    """Whichever way the cards go round, the dealer is served last."""
    seats = state.dealt_in()
    if not state.assembly.dealing.against_the_play:
        return seats
    others = [seat for seat in seats if seat != state.dealer]
    return others[::-1] + seats[len(others) :]
