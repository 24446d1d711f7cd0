"""What one seat knows of a deal of main chabut."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Card, codes_of, gathered, pack_without, spread
from games.engine.core.chance import Generator
from games.engine.old.chabut.seats import DRAWING, OUT, PASSED, STRANDED, Seats
from games.engine.old.chabut.state import ChabutState
from games.engine.old.chabut.unseen import Unseen
from games.engine.old.state import Seat, State, View

_STATUS: Final = {DRAWING: "drawing", PASSED: "passed", STRANDED: "passed", OUT: "mati"}


class ChabutView(View):
    """`known` is the state with the seed, the stock and every unseen hand taken out."""

    def __init__(self, state: ChabutState, seat: Seat) -> None:
        super().__init__(state, seat)
        self.held: list[i64] = [len(hand) for hand in state.hands]
        self.stock_size: i64 = len(state.stock)
        self.known = state.clone()
        self.known.seed = 0
        self.known.stock = []
        self.known.hands = state.seats.hands_seen_by(seat, self.known.hands)
        if state.last_deal is not None:
            self.known.last_deal = state.last_deal.seen_by(seat)

    def hands(self) -> list[list[str] | None]:
        return [
            codes_of(self.known.hands[seat]) if self.sees(seat) else None
            for seat in range(self.known.players)
        ]

    def table(self) -> dict[str, object]:
        known = self.known
        last = known.last_deal
        ended: dict[str, object] | None = None
        if last is not None:
            ended = _laid_out(last.dealer, last.hands, last.held, last.seats)
            ended["hands"] = [codes_of(hand) if hand else None for hand in last.hands]
        return {
            **_laid_out(known.dealer, known.hands, self.held, known.seats),
            "stock": self.stock_size,
            "last_deal": ended,
        }

    def sample(self, chance: Generator) -> State:
        state = self.known.clone()
        state.seed = chance.word()
        cards = pack_without(state.rules.removed_ranks)
        for hand in state.hands:
            cards &= ~gathered(hand)
        hidden: list[Seat] = [seat for seat in range(state.players) if not state.hands[seat]]
        unseen = Unseen(
            spread(cards),
            [self.held[seat] for seat in hidden],
            [state.seats.status[seat] for seat in hidden],
            state.rules,
            chance,
        )
        unseen.arrange()
        for number in range(len(hidden)):
            state.hands[hidden[number]] = unseen.hand(number)
        state.stock = unseen.stock()
        return state


def _laid_out(
    dealer: Seat, hands: list[list[Card]], held: list[i64], seats: Seats
) -> dict[str, object]:
    return {
        "dealer": dealer,
        "held": held.copy(),
        "status": [_STATUS[status] for status in seats.status],
        "passed": [seat for seat in seats.done if seats.status[seat] != OUT],
        "shown": [codes_of(hands[at]) if seats.open[at] else None for at in range(len(hands))],
        "fined": seats.fined.copy(),
    }
