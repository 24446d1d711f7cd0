"""The fishing family, as the engine sees it."""

from games.engine.core.events import Event, Move
from games.engine.core.family import Evaluation, Family
from games.engine.core.questions.answers import Answers
from games.engine.families.fishing import evaluation, moves, words
from games.engine.families.fishing.assembly import FishingAssembly
from games.engine.families.fishing.questions import QUESTIONS
from games.engine.families.fishing.state import FishingState


class Fishing(Family[FishingAssembly]):
    name = "fishing"
    title = "Fishing games"
    questions = QUESTIONS
    move_forms = moves.MOVE_FORMS

    def assemble(self, answers: Answers) -> FishingAssembly:
        return FishingAssembly(answers)

    def new_state(self, assembly: FishingAssembly, seed: int) -> FishingState:
        return FishingState(assembly, assembly.captures, seed)

    def read_move(self, text: str, assembly: FishingAssembly | None) -> Move | None:
        return moves.read_move(text)

    def move_text(self, move: Move, assembly: FishingAssembly) -> str:
        return moves.move_text(move)

    def narrate(self, event: Event, assembly: FishingAssembly) -> str:
        return words.narrate(event, assembly)

    def evaluate(self, codes: object, assembly: FishingAssembly) -> Evaluation:
        return evaluation.evaluate(codes, assembly)
