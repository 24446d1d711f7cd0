"""What the moves of the fishing family depend on, when some of the cards were not seen."""

from games.engine.core.cards import NO_CARD, Card, first_of, holds
from games.engine.core.events import Event
from games.engine.core.zones import HAND
from games.engine.families.fishing import steps
from games.engine.phases.deal import dealing_order
from games.notebook.cards import Seen
from games.notebook.moves import cards_named
from games.play.witnessed.outcome import HaltError
from games.play.witnessed.sight import Sight


class Fishing(Sight):
    """The table must have been seen. A build needs a card in hand, and a duty arises from one.

    The witnessed stock begins with the cards that were laid on the table.
    """

    has_hindsight = True

    def check_deal(self, seen: Seen, turned_to: str) -> None:
        if None in self.ledger.stock[: self.match.assembly.answers["table-cards"]]:
            raise HaltError("the cards laid on the table were not given at the head of the stock")

    def from_hand(self, move: str) -> list[Card]:
        is_in_hand = self.state.selection is None and self.state.turned == NO_CARD
        return cards_named(move) if is_in_hand and not move.startswith("add ") else []

    def prepare(self, seat: int, move: str) -> bool:
        self.lay_out()
        cards, known, blind = self.from_hand(move), self.ledger.held[seat], self.ledger.blind[seat]
        number = self.match.read_move(move)
        if not (cards and blind) or number is None:
            return True
        if steps.kind_of(number) == steps.TRAIL:
            # More copies of the card that is played bring no duty that it does not bring itself.
            self.state.lay(HAND, seat, known + cards * blind)
            return not self._may_have_a_duty(seat)
        if steps.kind_of(number) == steps.TAKE:
            return True
        self.state.lay(HAND, seat, known)
        is_sure = not self.is_refused(move)
        self.lay_out()
        takers = self.state.captures.worth_total[steps.total_of(number)] & self.ledger.unplaced()
        if takers and not is_sure:
            self.state.lay(HAND, seat, known + [first_of(takers)] * blind)
        return is_sure

    def choices(self) -> list[str]:
        self.lay_out()
        self.state.lay(HAND, self.state.to_move, self.ledger.held[self.state.to_move])
        return [self.match.move_text(move) for move in self.state.legal_moves()]

    def witnessed(self, event: Event) -> Event | None:
        ledger = self.ledger
        if event.kind in ("lay-out", "turn-up"):
            cards = [card for card in ledger.take_from_stock(len(event.cards)) if card is not None]
            if not cards:
                raise HaltError("the card that was then turned from the stock was not seen")
            if event.kind == "lay-out":
                self.state.loose = cards.copy()
            return Event(event.kind, event.seat, event.rules, cards)
        for seat in self._served_by(event):
            ledger.draw(seat, 1, len(self.match.moves))
        return event

    def _served_by(self, event: Event) -> list[int]:
        """The seat that gets each card which an event takes from the stock."""
        order = dealing_order(self.state)
        if event.kind == "refill":
            dealing = self.match.assembly.dealing
            turns = [at for at, size in enumerate(dealing.packets) for _ in range(size)]
            turns = turns[: dealing.hand_size]
            return [s for at in sorted(set(turns)) for s in order for _ in range(turns.count(at))]
        if event.kind == "shared-out":
            return [order[place % len(order)] for place in range(event.numbers[0])]
        return [event.seat] if event.kind == "draw" else []

    def _may_have_a_duty(self, seat: int) -> bool:
        """Whether an unseen card could forbid laying one down."""
        state, unplaced = self.state, self.ledger.unplaced()
        if not self.match.assembly.answers.get("builder-may-trail", True) and any(
            build.owner == seat for build in state.builds
        ):
            return True
        return state.captures.hand_must_take and any(
            holds(unplaced, card) and state.card_can_take(card)
            for card in self.match.assembly.dealing.every_card()
        )
