"""What one seat knows of a deal of main trup."""

from games.engine.core.cards import NO_CARDS, Cards, code_of, only, suit_of
from games.engine.core.chance import Generator
from games.engine.old.state import NOBODY, Seat, State
from games.engine.old.trick_view import TrickView
from games.engine.old.trup.state import TrupState


class TrupView(TrickView):
    def __init__(self, known: TrupState, seat: Seat) -> None:
        super().__init__(known, seat)
        self.known = known

    def table(self) -> dict[str, object]:
        known = self.known
        last = known.last_ending
        return {
            **self.trick_table(),
            "phase": "asking" if known.asking else "playing",
            "trump": suit_of(known.turned),
            "turned": code_of(known.turned),
            "tricks": known.won * 2,
            "kot": None if known.kot_caller == NOBODY else known.kot_caller,
            "last_deal": None if last is None else {"ending": last.kind, "tricks": last.tricks * 2},
        }

    def sample(self, chance: Generator) -> State:
        state = self.known.clone()
        self.deal_unseen(state, chance)
        return state

    def shown_in_hand(self, seat: Seat) -> Cards:
        return only(self.known.turned) if seat == self.known.dealer else NO_CARDS
