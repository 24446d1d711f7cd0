"""What one seat knows of a match."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from games.engine.core.cards import Card, Cards, codes_of
from games.engine.core.chance import Generator
from games.engine.core.events import EVERY_SEAT, Move, Seat
from games.engine.core.zones import HiddenZone, place_cards

if TYPE_CHECKING:
    from games.engine.core.state import State


class View:
    """All that a seat has seen and nothing else.

    `known` is a clone of the state with no seed, in which the `hidden` zones are empty. `unseen`
    has their cards in order of number, so that it tells nothing of where each lies.
    """

    def __init__(self, state: "State", seat: Seat) -> None:
        self.seat = seat
        self.to_move = state.to_move
        self.legal: list[Move] = state.legal_moves() if self.sees(state.to_move) else []
        self.hidden: list[HiddenZone] = []
        self.unseen: list[Card] = []
        self._places: list[Cards] = []
        known = state.clone()
        known.seed = 0
        self.known = known
        for zone in state.zones():
            if not zone.is_seen_by(seat):
                self.hidden.append(HiddenZone(zone.name, zone.owner, len(zone.cards)))
                self.unseen.extend(zone.cards)
                known.lay(zone.name, zone.owner, [])
        self.unseen.sort()
        known.forget(seat)

    def sees(self, seat: Seat) -> bool:
        return self.seat in (seat, EVERY_SEAT)

    def size_of(self, name: str, owner: Seat) -> i64:
        for hidden in self.hidden:
            if hidden.name == name and hidden.owner == owner:
                return hidden.size
        return len(self.known.cards_in(name, owner))

    def hands(self) -> list[list[str] | None]:
        """Each seat's cards, or `None` for a hand that is hidden."""
        hands = [self.known.shown_hand(self, seat) for seat in range(self.known.players)]
        return [None if hand is None else codes_of(hand) for hand in hands]

    def table(self) -> dict[str, object]:
        """What lies open, as JSON."""
        return self.known.table(self)

    def sample(self, chance: Generator) -> "State":
        """A full state that fits everything in this view."""
        if not self._places:
            self._places = self.known.hidden_places(self)
        state = self.known.clone()
        state.seed = chance.word()
        cards = place_cards(self._places, self.unseen, chance)
        first: i64 = 0
        for zone in self.hidden:
            state.lay(zone.name, zone.owner, cards[first : first + zone.size])
            first += zone.size
        state.after_sampling(self, chance)
        return state
