"""The vying family as the archive uses it."""

from games.engine.core.cards import code_of
from games.engine.core.errors import InvalidCardsError
from games.engine.core.events import Event, Move
from games.engine.core.family import Evaluation, Family
from games.engine.core.questions.answers import Answers
from games.engine.core.start import Start
from games.engine.families.vying import evaluation, moves
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.phases.order import phases_of
from games.engine.families.vying.questions import QUESTIONS
from games.engine.families.vying.questions.conflicts import check_they_hold_together
from games.engine.families.vying.state.match import VyingState
from games.engine.families.vying.words import events, refusals
from games.engine.families.vying.words.hands import amount_of


class Vying(Family[VyingAssembly]):
    name = "vying"
    title = "Vying games"
    questions = QUESTIONS
    move_forms = moves.MOVE_FORMS

    def assemble(self, answers: Answers) -> VyingAssembly:
        rules = VyingAssembly(answers)
        check_they_hold_together(rules)
        rules.phases = phases_of(rules)
        return rules

    def new_state(self, assembly: VyingAssembly, seed: int) -> VyingState:
        return VyingState(assembly, seed)

    def placed(self, start: Start, assembly: VyingAssembly) -> Start:
        """`start.stock` may begin with the turned card, or list only the cards beneath it."""
        if not assembly.turns_a_card:
            return super().placed(start, assembly)
        turned, hands = start.turned, start.given_hands(assembly.players)
        if turned is not None and any(turned in cards for cards in (start.stock[1:], *hands)):
            raise InvalidCardsError(
                f"start.turned is {code_of(turned)}, but the turned card must be the top card of "
                "the stock.",
                ["turned-card"],
            )
        return start.with_turned_on_stock(assembly)

    def read_move(self, text: str, assembly: VyingAssembly | None) -> Move | None:
        return moves.read_move(text)

    def move_text(self, move: Move, assembly: VyingAssembly) -> str:
        return moves.move_text(move)

    def narrate(self, event: Event, assembly: VyingAssembly) -> str:
        return events.narrate(event, assembly) or refusals.narrate(event, assembly)

    def amount(self, number: int, assembly: VyingAssembly) -> str:
        return amount_of(assembly, number)

    def evaluate(self, codes: object, assembly: VyingAssembly) -> Evaluation:
        return evaluation.evaluate(codes, assembly)
