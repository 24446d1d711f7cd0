"""What one seat knows of a deal of daun tiga 'lei."""

from itertools import combinations

from games.engine.core.cards import NO_CARDS, Cards, codes_of, gathered, pack_without, spread
from games.engine.core.chance import Generator
from games.engine.old.daun_tiga.rules import HAND_SIZE
from games.engine.old.daun_tiga.stakes import NO_STAKE, ekor_of, kapala_of
from games.engine.old.daun_tiga.state import BUTA, SHOW, DaunTigaState, declarations
from games.engine.old.state import EVERY_SEAT, Move, Seat, State, View


class DaunTigaView(View):
    """`known` is the state with the seed, the stock and every unseen hand taken out."""

    def __init__(self, state: DaunTigaState, seat: Seat) -> None:
        super().__init__(state, seat)
        self.known = state.clone()
        self.known.seed = 0
        self.known.stock = []
        for other in range(state.players):
            looked_at = seat == EVERY_SEAT or (seat == other and not state.staking)
            if not looked_at and state.declared[other] != SHOW:
                self.known.hands[other] = NO_CARDS

    def hands(self) -> list[list[str] | None]:
        return [
            codes_of(spread(self.known.hands[seat])) if self.sees(seat) else None
            for seat in range(self.known.players)
        ]

    def table(self) -> dict[str, object]:
        known = self.known
        last = known.last_showdown
        return {
            "phase": "staking" if known.staking else "showing",
            **_laid_out(known.dealer, known.stakes, known.shown()),
            "out": [declared == BUTA for declared in known.declared],
            "last_deal": None if last is None else _laid_out(last.dealer, last.stakes, last.shown),
        }

    def sample(self, chance: Generator) -> State:
        state = self.known.clone()
        state.seed = chance.word()
        unseen = pack_without(state.rules.removed_ranks)
        for hand in state.hands:
            unseen &= ~hand
        thrown = [
            seat
            for seat in range(state.players)
            if not state.hands[seat] and state.declared[seat] == BUTA
        ]
        if thrown:
            for seat, hand in zip(thrown, self._thrown(len(thrown), unseen, chance), strict=True):
                state.hands[seat] = hand
                unseen &= ~hand
        cards = spread(unseen)
        chance.shuffle(cards)
        for seat in range(state.players):
            if not state.hands[seat]:
                state.hands[seat] = gathered(cards[:HAND_SIZE])
                cards = cards[HAND_SIZE:]
        state.stock = cards
        return state

    def _thrown(self, number: int, unseen: Cards, chance: Generator) -> list[Cards]:
        """So many separate hands that could each have been declared buta."""
        hands = [gathered(cards) for cards in combinations(spread(unseen), HAND_SIZE)]
        possible = [hand for hand in hands if BUTA in declarations(hand, self.known.rules)]
        while True:
            chance.shuffle(possible)
            chosen: list[Cards] = []
            used: Cards = NO_CARDS
            for hand in possible:
                if not hand & used:
                    chosen.append(hand)
                    used |= hand
            if len(chosen) >= number:
                return chosen[:number]


def _laid_out(dealer: Seat, stakes: list[Move], shown: list[Cards]) -> dict[str, object]:
    return {
        "dealer": dealer,
        "stakes": [
            None if stake == NO_STAKE else {"kapala": kapala_of(stake), "ekor": ekor_of(stake)}
            for stake in stakes
        ],
        "shown": [codes_of(spread(hand)) if hand else None for hand in shown],
    }
