"""What comes between the deal and the first turn."""

from games.engine.core.assembly import Phase
from games.engine.core.events import NOBODY, Event
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.showdown import Ending
from games.engine.families.melds.state import MeldsState


class Opening(Phase[MeldsState]):
    """A card may be turned to start the discards. The first hand dealt complete wins."""

    def __init__(self, rules: MeldsAssembly) -> None:
        super().__init__("opening")
        self.dealer_begins: bool = rules.answers.get("first-turn") == "dealer"

    def begin(self, state: MeldsState) -> bool:
        rules = state.rules
        state.to_move = state.dealer if self.dealer_begins else state.next_playing(state.dealer)
        if rules.has_starter:
            state.discards.append(state.turn_up())
            if state.log is not None:
                state.log.append(Event("starter", NOBODY, ["discard-starter"], state.discards[:]))
        if rules.wins_at_rest:
            for seat in state.playing_from(state.to_move):
                if rules.hands.is_complete(state.hands[seat]):
                    state.ending = Ending(seat, ["dealt-complete"], rules.dealt_times)
                    state.skip_to_settlement()
                    break
        return False
