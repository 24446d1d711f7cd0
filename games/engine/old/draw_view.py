"""What one seat knows of a deal that is played by drawing and discarding."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, codes_of
from games.engine.core.chance import Generator
from games.engine.old.draw_play import DrawState
from games.engine.old.state import NOBODY, Seat, View
from games.engine.old.unseen import Unseen


class DrawView(View):
    """It is given a clone, and takes out the seed, the stock and every unseen hand."""

    def __init__(self, known: DrawState, seat: Seat) -> None:
        super().__init__(known, seat)
        self._known = known
        self._unseen: Unseen | None = None
        self.stock_size: i64 = len(known.stock)
        known.seed = 0
        known.stock = []
        for other in range(known.players):
            if not self.has_seen(other):
                known.hands[other] = NO_CARDS
                known.twins[other] = NO_CARDS

    def has_seen(self, seat: Seat) -> bool:
        """Every hand is shown at the end of a deal, and the last deal's stay on the table."""
        return self.sees(seat) or self.to_move == NOBODY

    def hands(self) -> list[list[str] | None]:
        return [
            codes_of(self._known.cards_of(seat)) if self.sees(seat) else None
            for seat in range(self._known.players)
        ]

    def draw_table(self) -> dict[str, object]:
        known = self._known
        public = Unseen(known.sightings, known.players, known.packs)
        return {
            "dealer": known.dealer,
            "phase": "over" if known.finished else "draw" if known.must_draw else "discard",
            "turns": known.turns,
            "stock": self.stock_size,
            "discards": codes_of(known.discards),
            "held": [public.size_of(seat) for seat in range(known.players)],
            "taken": [codes_of(cards) for cards in public.taken],
        }

    def deal_unseen(self, state: DrawState, chance: Generator) -> None:
        """Fill in a clone of the known state."""
        state.seed = chance.word()
        hands, state.stock = self._accounted_for().deal(self.stock_size, chance)
        for seat in range(state.players):
            for card in hands[seat]:
                state.give(seat, card)

    def _accounted_for(self) -> Unseen:
        if self._unseen is None:
            known = self._known
            self._unseen = Unseen(known.sightings, known.players, known.packs)
            for seat in range(known.players):
                for card in known.cards_of(seat):
                    self._unseen.find(seat, card)
        return self._unseen
