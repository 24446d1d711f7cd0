"""A natural is shown as soon as it is dealt, and may end the deal."""

from games.engine.core.assembly import Phase
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.seats import HAS_NATURAL, STRANDED
from games.engine.families.banking.state import BankingState


class Naturals(Phase[BankingState]):
    """Nobody draws against the dealer's natural, or against any where all are compared together."""

    def __init__(self, answers: Answers) -> None:
        super().__init__("showing naturals")
        self.others_play_on: bool = answers.get("players-natural") == "others-play-on"

    def begin(self, state: BankingState) -> bool:
        seats, playing, ends_drawing = state.seats, state.playing(), False
        for seat in playing[-1:] + playing[:-1] if state.rules.has_bank else playing:
            named = state.rules.ranking.worth_of(seats.hands[seat]).named
            if named is not None and named.is_natural:
                seats.open[seat] = True
                seats.stop(seat, HAS_NATURAL)
                state.tell_of_hand("natural", seat, [named.rule])
                ends_drawing = ends_drawing or seat == state.dealer or not self.others_play_on
        if ends_drawing and state.rules.draws:
            state.tell("no-drawing", state.dealer, ["named-hands", "players-natural"], [])
            for seat in state.playing():
                seats.stop(seat, STRANDED)
        return False
