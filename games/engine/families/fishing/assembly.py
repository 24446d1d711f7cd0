"""A fishing game put together from its answers."""

from games.engine.core.assembly import Assembly
from games.engine.core.questions.answers import Answers
from games.engine.families.fishing.lots import Captures
from games.engine.families.fishing.play import Play
from games.engine.families.fishing.scoring import Scoring
from games.engine.families.fishing.stock import LayOut
from games.engine.phases.deal import Deal


class FishingAssembly(Assembly):
    def __init__(self, answers: Answers) -> None:
        super().__init__(answers, False)
        self.dealing.check_leaves(answers["table-cards"], ["table-cards"])
        self.captures = Captures(answers)
        self.scoring = Scoring(answers)
        play = Play(answers, self.captures, self.scoring)
        self.phases = [Deal(), LayOut(answers["table-cards"]), play, self.scoring]
        self.move_work = 6
        self.caution = 1.0
