"""What the moves of the banking family depend on, when some of the cards were not seen."""

from itertools import combinations

from games.engine.core.cards import gathered, spread
from games.engine.core.events import Event
from games.play.witnessed.outcome import HaltError
from games.play.witnessed.sight import Sight, hand_unseen


class DaunTiga(Sight):
    """The stakes need no cards, and a hand that is thrown down loses whatever it held."""

    def prepare(self, seat: int, move: str) -> bool:
        if self.state.staking or not self.ledger.blind[seat] or move not in ("show", "buta"):
            return True
        if move == "buta":
            for cards in combinations(spread(self.ledger.pack), 3):
                self.state.hands[seat] = gathered(cards)
                if not self.is_refused(move):
                    return False
        raise hand_unseen(seat)

    def choices(self) -> list[str]:
        is_known = self.state.staking or not self.ledger.blind[self.state.to_move]
        return super().choices() if is_known else []


class Chabut(Sight):
    """Every move depends on the hand's total, and so does whose turn comes next."""

    def prepare(self, seat: int, move: str) -> bool:
        stock = self.ledger.stock
        if self.ledger.blind[seat]:
            raise hand_unseen(seat)
        self.state.stock = [card or 0 for card in reversed(stock)]
        if move == "draw" and stock[:1] == [None] and not self.is_refused(move):
            raise HaltError(
                f"the card that seat {seat} drew was not seen, and the turn depends on it"
            )
        return True

    def witnessed(self, event: Event) -> Event | None:
        if event.kind == "draw":
            self.ledger.draw(event.seat, 1, len(self.match.moves))
        return None if event.kind == "keel" and self.ledger.blind[event.seat] else event

    def choices(self) -> list[str]:
        return [] if self.ledger.blind[self.state.to_move] else super().choices()
