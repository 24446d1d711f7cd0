"""What one seat knows of a deal of Rami."""

from games.engine.core.cards import codes_of
from games.engine.core.chance import Generator
from games.engine.old.draw_view import DrawView
from games.engine.old.melds import as_laid
from games.engine.old.rami.laying import Opened
from games.engine.old.rami.state import RamiState, Showdown
from games.engine.old.state import NOBODY, Seat, State


class RamiView(DrawView):
    def __init__(self, known: RamiState, seat: Seat) -> None:
        super().__init__(known, seat)
        self.known = known

    def table(self) -> dict[str, object]:
        known = self.known
        last = known.last_showdown
        return {
            **self.draw_table(),
            "packs": known.packs,
            "groups": self._groups(known.opened),
            "closed": known.closed.copy(),
            "out": [not known.is_in(seat) for seat in range(known.players)],
            "last_deal": None if last is None else self._shown(last),
        }

    def sample(self, chance: Generator) -> State:
        state = self.known.clone()
        self.deal_unseen(state, chance)
        return state

    def _groups(self, opened: list[Opened]) -> list[dict[str, object]]:
        order = self.known.groups.order
        return [
            {"seat": each.owner, "cards": codes_of(as_laid(each.cards, order))} for each in opened
        ]

    def _shown(self, last: Showdown) -> dict[str, object]:
        return {
            "dealer": last.dealer,
            "winner": None if last.winner == NOBODY else last.winner,
            "closed": last.closed,
            "groups": self._groups(last.opened),
            "left": [codes_of(cards) for cards in last.left],
        }
