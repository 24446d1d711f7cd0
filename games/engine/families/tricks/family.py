"""The family of trick-taking games."""

from games.engine.core.errors import InvalidRecordError
from games.engine.core.events import Event, Move
from games.engine.core.family import Evaluation, Family, read_hand
from games.engine.core.notation import counted
from games.engine.core.questions.answers import Answers
from games.engine.core.start import Start
from games.engine.core.state import State
from games.engine.families.tricks import moves, words
from games.engine.families.tricks.order import assemble
from games.engine.families.tricks.questions import QUESTIONS
from games.engine.families.tricks.rules import TrickRules
from games.engine.families.tricks.state import new_match
from games.engine.families.tricks.trick import Trick
from games.engine.phases.settlement.words import in_units
from games.engine.phases.trumps.ranking import NO_TRUMPS


class Tricks(Family[TrickRules]):
    name = "tricks"
    title = "Trick-taking games"
    questions = QUESTIONS
    move_forms = moves.FORMS

    def assemble(self, answers: Answers) -> TrickRules:
        return assemble(answers)

    def new_state(self, assembly: TrickRules, seed: int) -> State:
        return new_match(assembly, seed)

    def placed(self, start: Start, assembly: TrickRules) -> Start:
        least = assembly.stake - assembly.purse
        if assembly.purse and min(start.scores or [0]) < least:
            raise InvalidRecordError(
                f"start.scores are gains and losses, and must be at least {least}, so that every "
                "player can still lay a stake.",
                ["starting-chips", "stake"],
            )
        if assembly.answers["trump-card"] == "last-dealt":
            return start.with_turned_in_dealers_hand(assembly)
        if assembly.answers["trump-card"] == "turned-from-stock":
            return start.with_turned_on_stock(assembly)
        return super().placed(start, assembly)

    def read_move(self, text: str, assembly: TrickRules | None) -> Move | None:
        return moves.read_move(text, assembly)

    def move_text(self, move: Move, assembly: TrickRules) -> str:
        return moves.move_text(move, assembly)

    def narrate(self, event: Event, assembly: TrickRules) -> str:
        return words.narrate(event, assembly)

    def amount(self, number: int, assembly: TrickRules) -> str:
        return in_units(number, assembly)

    def values_hands(self, assembly: TrickRules) -> bool:
        return assembly.counts_points

    def evaluate(self, codes: object, assembly: TrickRules) -> Evaluation:
        """A trick, apart from any play and so with no trumps."""
        trick = Trick(0, assembly.rankings[NO_TRUMPS], assembly.duties)
        for card in read_hand(codes, assembly, assembly.dealing.hands, "trick-play"):
            trick.add(card, 0)
        points = assembly.values.points_of(trick)
        return Evaluation(
            f"a trick worth {counted(points, 'point')}",
            {"points": points},
            ["card-points", "extra-card-points", "trick-bonus", "bonus-tricks"],
        )
