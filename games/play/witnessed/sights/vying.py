"""What the moves of the vying family depend on, when some of the cards were not seen."""

from games.engine.core.cards import code_of, gathered, spread
from games.engine.core.events import NOBODY, Event
from games.engine.core.zones import HAND, STOCK
from games.engine.families.vying import calls
from games.engine.families.vying.state.cards import TO_COME
from games.engine.match import Match
from games.notebook.cards import Seen
from games.play.witnessed.known_cards import Ledger
from games.play.witnessed.outcome import HaltError
from games.play.witnessed.sight import Sight, hand_unseen


class Vying(Sight):
    """The cards matter to a bid that needs a combination, to an exchange, and at a showdown."""

    def __init__(self, match: Match, ledger: Ledger) -> None:
        super().__init__(match, ledger)
        self.rules = self.state.rules
        self.is_turned_seen = not self.rules.turns_a_card or ledger.stock[0] is not None
        if self.rules.turns_a_card:
            ledger.take_from_stock(1)

    def check_deal(self, seen: Seen, turned_to: str) -> None:
        """Which of a hand's cards came last is known only from a whole hand."""
        if self.rules.face_up or self.rules.held_back:
            for seat, blind in enumerate(self.ledger.blind):
                if blind:
                    raise hand_unseen(seat)
        for event in self.match.events:
            self._check_it_was_seen(event)

    def lay_out(self, first: int = 0) -> None:
        """A hand that was not seen is given a combination wherever a bid needs one."""
        state = self.state
        hands, stock = self.ledger.filled(first)
        for seat, hand in enumerate(hands):
            if self.ledger.blind[seat] and state.must_hold_combination() and not self._exchanging():
                hand = spread(self.rules.grades[calls.COMBINATION].a_very_good_hand())
            elsewhere = gathered(state.cards_in(TO_COME, seat)) | state.drawn[seat]
            state.lay(HAND, seat, spread(gathered(hand) & ~elsewhere))
        if not state.stock_shown:
            state.lay(STOCK, NOBODY, stock if state.looked else [*self._to_be_turned(), *stock])

    def prepare(self, seat: int, move: str) -> bool:
        self.lay_out()
        call = self.match.read_move(move) or calls.NO_CALL
        bids = calls.is_claim(call) or call == calls.CONTEST or call >= calls.BET
        return not (bids and self.ledger.blind[seat] and self.state.must_hold_combination())

    def stand_in_for(self, seat: int, move: str) -> str:
        if not (move.startswith("discard") and self._exchanging() and self.ledger.blind[seat]):
            return super().stand_in_for(seat, move)
        return f"discard {code_of(self.ledger.filled()[0][seat][-1])}"

    def witnessed(self, event: Event) -> Event | None:
        self._check_it_was_seen(event)
        if event.kind == "restock":
            raise HaltError("the discards were shuffled into the stock, in an order nobody saw")
        if event.kind == "draw" and not event.face_down and self.ledger.stock[0] is None:
            raise HaltError("the card that was drawn was not seen")
        if event.kind == "second-turn" and self.ledger.take_from_stock(1) == [None]:
            raise HaltError("the second card that was turned was not seen")
        if event.kind == "turn" and not self.is_turned_seen:
            return None
        if event.kind == "stock" and (None in self.ledger.stock or not self.is_turned_seen):
            return None
        return super().witnessed(event)

    def _check_it_was_seen(self, event: Event) -> None:
        if event.kind not in ("show", "expose"):
            return
        if self.ledger.blind[event.seat]:
            raise hand_unseen(event.seat)
        turned_counts = self.rules.holdings.uses_turned or self.rules.by_suit.pooled
        if turned_counts and not self.is_turned_seen:
            raise HaltError("it depends on the turned card, which was not seen")

    def _exchanging(self) -> bool:
        return bool(self.state.phase.name == "exchanging")

    def _to_be_turned(self) -> list[int]:
        """Until the blind is laid, it is still the top card of the stock."""
        return list(self.state.stock[: int(self.rules.turns_a_card)])
