"""What the moves of the vying family depend on, when some of the cards were not seen."""

from games.engine.core.cards import gathered, of_ranks, spread
from games.engine.core.events import Event
from games.play.witnessed.sight import Sight, hand_unseen


class Gile(Sight):
    """The cards matter only for a claim that needs a pair, and once a wager is taken up."""

    def lay_out(self) -> None:
        for seat, blind in enumerate(self.ledger.blind):
            if blind:
                self.state.hands[seat] = gathered(spread(of_ranks("A"))[:3])

    def prepare(self, seat: int, move: str) -> bool:
        self.lay_out()
        needs_a_pair = self.state.contest.needs_a_pair(self.match.rules)
        return not (self.ledger.blind[seat] and move in ("piccolo", "contest") and needs_a_pair)

    def witnessed(self, event: Event) -> Event | None:
        if event.kind == "show" and self.ledger.blind[event.seat]:
            raise hand_unseen(event.seat)
        return None if event.kind == "turn" and self.ledger.stock[0] is None else event
