"""What one seat knows of a deal of Solo. A request promises nothing, so it shows no card."""

from games.engine.core.chance import Generator
from games.engine.old.solo.requests import suit_named
from games.engine.old.solo.scoring import Result, by_seat
from games.engine.old.solo.state import SoloState
from games.engine.old.state import NOBODY, Seat, State
from games.engine.old.trick_points import points_taken
from games.engine.old.trick_view import TrickView
from games.engine.old.tricks import Trick


class SoloView(TrickView):
    def __init__(self, known: SoloState, seat: Seat) -> None:
        super().__init__(known, seat)
        self.known = known

    def table(self) -> dict[str, object]:
        known = self.known
        requests, count = known.requests, known.count_so_far()
        settled = not known.requesting and requests.solo != NOBODY
        return {
            **self.trick_table(),
            "phase": "playing" if settled else "requesting",
            "requests": [{"seat": seat, "suit": suit_named(call)} for seat, call in requests.said],
            "solo": requests.solo if settled else None,
            "trump": suit_named(requests.best) if settled else None,
            "tricks": known.tricks_won(),
            "points": by_seat(known.dealer, requests.solo, count.solo_points, count.allied_points),
            "last_deal": None if known.last_deal is None else _ended(known.last_deal),
        }

    def finished_trick(self, trick: Trick) -> dict[str, object]:
        points = points_taken(trick, self.known.pack.values)
        return {**super().finished_trick(trick), "points": points}

    def sample(self, chance: Generator) -> State:
        state = self.known.clone()
        self.deal_unseen(state, chance)
        return state


def _ended(result: Result) -> dict[str, object]:
    played = result.solo != NOBODY
    return {
        "dealer": result.dealer,
        "solo": result.solo if played else None,
        "trump": suit_named(result.call),
        "made": result.made if played else None,
        "solo_tricks": result.count.solo_tricks,
        "points": result.points(),
        "gains": result.gains(),
    }
