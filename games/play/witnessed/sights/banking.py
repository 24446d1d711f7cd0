"""What the moves of a banking game depend on, when some of the cards were not seen."""

from itertools import combinations, islice

from games.engine.core.cards import spread
from games.engine.core.events import NOBODY, Event
from games.engine.core.zones import HAND, STOCK
from games.engine.families.banking.calls import DRAW, SHOW, SPLIT, STAND, THROW
from games.engine.families.banking.state import BankingState
from games.notebook.cards import Seen
from games.play.witnessed.outcome import HaltError
from games.play.witnessed.sight import Sight, hand_unseen

#: Enough to try every hand of three cards.
MAX_STAND_INS = 25_000


class Banking(Sight):
    """Stakes need no cards, and a hand that is thrown down loses whatever it held. Every other
    move depends on the hand's count, and so does whose turn comes next.
    """

    state: BankingState

    def check_deal(self, seen: Seen, turned_to: str) -> None:
        self._check_taking_up(self.state)

    def lay_out(self, first: int = 0) -> None:
        """A hand that was seen whole was dealt so, and gets its further cards from the stock."""
        _, stock = self.ledger.filled(first)
        self.state.lay(STOCK, NOBODY, stock[::-1] if self.state.rules.from_bottom else stock)

    def prepare(self, seat: int, move: str) -> bool:
        self.lay_out()
        state, call = self.state, self.match.read_move(move)
        if not state.taken_up:
            if call is not None and not self.is_refused(move):
                after = state.clone()
                after.apply(call)
                self._check_taking_up(after)
            return True
        if self.ledger.blind[seat] and call in (DRAW, STAND, SPLIT, SHOW, THROW):
            if call == THROW and self._lay_a_hand_to_throw(seat):
                return False
            raise hand_unseen(seat)
        if call == DRAW and not self.is_refused(move) and self._next_card_is_unseen():
            raise HaltError(
                f"the card that seat {seat} drew was not seen, and the turn depends on it"
            )
        if call == SPLIT and not self.is_refused(move) and None in self.ledger.stock[:2]:
            raise HaltError(f"a card that seat {seat} got on splitting a pair was not seen")
        return True

    def witnessed(self, event: Event) -> Event | None:
        if event.kind in ("draw", "split"):
            self.ledger.draw(event.seat, 2 if event.kind == "split" else 1, len(self.match.moves))
        if event.kind == "bank-sold" and event.seat and self.state.rules.match.dealer_sits_out:
            raise HaltError("another player bought the bank, so seat 0 was not the dealer")
        return None if event.cards and self.ledger.blind[event.seat] else event

    def choices(self) -> list[str]:
        is_known = not (self.state.taken_up and self.ledger.blind[self.state.to_move])
        return super().choices() if is_known else []

    def _check_taking_up(self, state: BankingState) -> None:
        """A natural or an upturned card may win as soon as the hands are taken up."""
        rules = state.rules
        paid_for = [row["occasion"] for row in rules.answers["side-payments"]]
        if not (rules.ranking.has_naturals or "best-upturned-card" in paid_for):
            return
        seats = state.last_seats or state.seats
        if state.taken_up or state.deals:
            for seat, hand in enumerate(seats.hands):
                if hand and self.ledger.blind[seat]:
                    raise hand_unseen(seat)

    def _next_card_is_unseen(self) -> bool:
        if self.ledger.stock:
            return self.ledger.stock[0] is None
        return bool(self.state.rules.answers.get("stock-out") == "reshuffle")

    def _lay_a_hand_to_throw(self, seat: int) -> bool:
        """Not where the cards might cost their holder more, or some of them lie face up."""
        rules = self.state.rules
        if rules.counting.has_target or rules.draws or rules.dealt_face_down < rules.hand_size:
            return False
        for cards in islice(combinations(spread(self.ledger.pack), rules.hand_size), MAX_STAND_INS):
            if rules.ranking.worth_of(list(cards)).may_be_thrown:
                self.state.lay(HAND, seat, list(cards))
                return True
        return False
