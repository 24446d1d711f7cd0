"""What one seat knows of a deal of Hombre."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, SUITS, Cards, codes_of, count, gathered, spread
from games.engine.core.chance import Generator
from games.engine.old.hombre.bidding import Bidding
from games.engine.old.hombre.calls import PASS, STAND, TAKE
from games.engine.old.hombre.ranking import UNNAMED, Ranking
from games.engine.old.hombre.rules import PLAYERS
from games.engine.old.hombre.settlement import Result
from games.engine.old.hombre.state import HombreState
from games.engine.old.state import NOBODY, Seat, State
from games.engine.old.trick_view import TrickView

_PHASES: Final = ("bidding", "naming", "exchange", "play")
_BIDS: Final[dict[int, str]] = {PASS: "pass", TAKE: "take", STAND: "stand"}


class HombreView(TrickView):
    """A seat knows its own discards, and only the number of anyone else's."""

    def __init__(self, known: HombreState, seat: Seat) -> None:
        super().__init__(known, seat)
        self.known = known
        self.discarded: list[i64] = [count(cards) for cards in known.discards]
        for other in range(PLAYERS):
            if not self.sees(other):
                known.discards[other] = NO_CARDS

    def table(self) -> dict[str, object]:
        known = self.known
        last = known.last_result
        return {
            **self.trick_table(),
            **_contract(known.bidding, known.ranking),
            "phase": _PHASES[known.phase],
            "pot": known.bank.pot,
            "chips": known.bank.chips.copy(),
            "discarded": self.discarded.copy(),
            "discards": [
                codes_of(spread(cards)) if self.sees(seat) else None
                for seat, cards in enumerate(known.discards)
            ],
            "tricks": known.tricks_won(),
            "asking": known.asking,
            "ganos": codes_of(spread(known.ganos)),
            "vole_declared": known.vole_called,
            "last_deal": None if last is None else self._finished_deal(last),
        }

    def sample(self, chance: Generator) -> State:
        state = self.known.clone()
        aside: Cards = NO_CARDS
        for cards in state.discards:
            aside |= cards
        self.deal_unseen(state, chance, aside)
        placed = aside | gathered(state.stock)
        for hand in state.hands:
            placed |= hand
        for trick in [*state.taken, state.trick]:
            placed |= trick.played
        thrown = spread(state.cards & ~placed)
        chance.shuffle(thrown)
        for seat in range(PLAYERS):
            if not self.sees(seat):
                state.discards[seat] = gathered(thrown[: self.discarded[seat]])
                thrown = thrown[self.discarded[seat] :]
        return state

    def _finished_deal(self, result: Result) -> dict[str, object]:
        return {
            "dealer": result.dealer,
            **_contract(result.bidding, result.ranking),
            "tricks": result.tricks.copy(),
            "outcome": self._outcome(result),
            "winner": None if result.winner == NOBODY else result.winner,
            "matadors": result.matadors,
            "vole": result.is_vole(self.known.rules),
            "pot": result.pot,
        }

    def _outcome(self, result: Result) -> str:
        if result.bidding.hombre == NOBODY:
            return "passed"
        if result.winner == NOBODY:
            return "repuesto" if self.known.rules.codille else "lost"
        return "won" if result.winner == result.bidding.hombre else "codille"


def _contract(bidding: Bidding, ranking: Ranking) -> dict[str, object]:
    return {
        "bids": [_BIDS.get(call) for call in bidding.said],
        "hombre": None if bidding.hombre == NOBODY else bidding.hombre,
        "trump": None if ranking.trump == UNNAMED else SUITS[ranking.trump],
    }
