"""The melds family as the archive uses it."""

from games.engine.core.events import Event, Move
from games.engine.core.family import Evaluation, Family
from games.engine.core.questions.answers import Answers
from games.engine.core.start import Start
from games.engine.families.melds import evaluation, moves, words
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.phases.completing import CompletingAtRest, CompletingByDraw
from games.engine.families.melds.phases.knocking import Knocking
from games.engine.families.melds.phases.laying import Laying
from games.engine.families.melds.phases.offering import Offering
from games.engine.families.melds.phases.opening import Opening
from games.engine.families.melds.phases.settlement import Settlement
from games.engine.families.melds.questions import QUESTIONS
from games.engine.families.melds.questions.conflicts import check_they_make_a_game
from games.engine.families.melds.state import MeldsState
from games.engine.phases.deal import Deal

#: By the last of `draw-and-discard`, `winning-hands` and `going-out` that is asked.
_PLAY = {
    "use-or-pass": Offering,
    "few-loose": Knocking,
    "when-complete": CompletingAtRest,
    "with-drawn-card": CompletingByDraw,
    "last-card-thrown": Laying,
    "last-card-gone": Laying,
}


class Melds(Family[MeldsAssembly]):
    name = "melds"
    title = "Games of melds"
    questions = QUESTIONS
    move_forms = moves.FORMS

    def assemble(self, answers: Answers) -> MeldsAssembly:
        check_they_make_a_game(answers)
        rules = MeldsAssembly(answers)
        way = answers.get("going-out") or answers.get("winning-hands", answers["draw-and-discard"])
        rules.phases = [Deal(), Opening(rules), _PLAY[way](rules), Settlement(rules)]
        return rules

    def new_state(self, assembly: MeldsAssembly, seed: int) -> MeldsState:
        return MeldsState(assembly, seed)

    def placed(self, start: Start, assembly: MeldsAssembly) -> Start:
        if assembly.has_starter:
            return start.with_turned_on_stock(assembly)
        return super().placed(start, assembly)

    def read_move(self, text: str, assembly: MeldsAssembly | None) -> Move | None:
        return moves.read_move(text)

    def move_text(self, move: Move, assembly: MeldsAssembly) -> str:
        return moves.move_text(move)

    def narrate(self, event: Event, assembly: MeldsAssembly) -> str:
        return words.narrate(event, assembly)

    def amount(self, number: int, assembly: MeldsAssembly) -> str:
        return words.amount(number, assembly)

    def evaluate(self, codes: object, assembly: MeldsAssembly) -> Evaluation:
        return evaluation.evaluate(codes, assembly)
