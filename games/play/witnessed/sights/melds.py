"""What the moves of the melds family depend on, when some of the cards were not seen."""

from games.engine.core.cards import Card, spread
from games.engine.core.events import NOBODY, Event
from games.play.witnessed.sight import Sight, hand_unseen


class Drawing(Sight):
    """A move needs only the cards that it names. The count at the end needs whole hands."""

    def lay_out(self, first: Card = 0) -> None:
        state, ledger = self.state, self.ledger
        state.hands, state.twins = [0] * state.players, [0] * state.players
        for seat in range(state.players):
            for card in ledger.made_up(seat, first):
                state.give(seat, card)
        spare = ledger.stand_ins(state.to_move, ledger.blind[state.to_move] + 1, first)[-1]
        state.stock = [spare if card is None else card for card in ledger.stock]
        self._discards = list(state.discards)

    def witnessed(self, event: Event) -> Event | None:
        ledger = self.ledger
        if event.kind == "take":
            ledger.held[event.seat] += event.cards
        elif event.kind == "restock":
            ledger.restock(self._discards)
        elif event.kind in ("pay", "count", "out"):
            return None if ledger.blind[event.seat] else event
        elif event.kind == "match" and any(ledger.blind):
            return None
        return super().witnessed(event)


class Conquim(Drawing):
    """A complete hand wins by itself, so after an unseen hand's turn the deal may be over."""

    def prepare(self, seat: int, move: str) -> bool:
        ledger = self.ledger
        self.lay_out()
        draws_unseen = move == "draw" and (not ledger.stock or ledger.stock[0] is None)
        if self.is_refused(move) or not (ledger.blind[seat] or draws_unseen):
            return True
        for first in spread(ledger.pack):
            self.lay_out(first)
            trial = self.state.clone()
            trial.apply(self.match.read_move(move))
            if not trial.deals or trial.last_showdown.winner == NOBODY:
                return bool(trial.to_move == seat and not trial.deals)
        raise hand_unseen(seat)
