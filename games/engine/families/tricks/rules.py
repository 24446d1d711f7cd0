"""The answers about the play of tricks, compiled once."""

from games.engine.core.questions.answers import Answers
from games.engine.families.tricks.trick import Duties, TrickValues
from games.engine.phases.rules import DealRules


class TrickRules(DealRules):
    """`duties_while_drawing` hold as long as cards are drawn from the stock."""

    def __init__(self, answers: Answers) -> None:
        super().__init__(answers)
        self.caution = 0.5
        self.values = TrickValues(answers)
        self.duties = Duties(answers, True)
        self.duties_while_drawing = Duties(answers, answers.get("duties-while-drawing", True))
        self.draws: bool = answers.get("drawing", False)
        #: Whether the taker of a trick says to draw, having the choice to close the stock first.
        self.draws_on_request: bool = answers.get("closing-before-draw", False)
        self.turned_is_drawn_first: bool = answers.get("turned-trump") == "drawn-first"
        self.turned_is_drawn: bool = answers.get("turned-trump") in ("drawn-first", "drawn-last")
        self.throws_face_down: bool = answers.get("off-suit-card") == "face-down"
        self.renounces_stand: bool = not answers.get("renounce-prevented", True)
        self.called_may_be_own: bool = answers.get("called-own", False)
        is_by_count = answers["deal-score"] in ("all-points", "excess", "difference")
        #: Whether a deal's score comes straight from the points counted.
        self.scores_the_count: bool = self.counts_points and is_by_count
        #: The kinds of move, other than a card, that this game has.
        self.calls: list[int] = []
