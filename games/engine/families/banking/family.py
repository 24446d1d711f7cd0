"""The banking family: its questions, and the phases that their answers choose."""

from games.engine.core.events import Event, Move
from games.engine.core.family import Evaluation, Family
from games.engine.core.notation import counted
from games.engine.core.questions.answers import Answers
from games.engine.families.banking import evaluation, moves, words
from games.engine.families.banking.assembly import BankingAssembly
from games.engine.families.banking.phases.bank.going_bank import GoingBank
from games.engine.families.banking.phases.bank.opening import OpeningTheBank
from games.engine.families.banking.phases.bank.retiring import Retiring
from games.engine.families.banking.phases.bank.selling import SellingTheBank
from games.engine.families.banking.phases.dealing_on import DealingOn
from games.engine.families.banking.phases.doubling import Doubling
from games.engine.families.banking.phases.drawing import Drawing
from games.engine.families.banking.phases.naturals import Naturals
from games.engine.families.banking.phases.settlement import Settlement
from games.engine.families.banking.phases.showing import Showing
from games.engine.families.banking.phases.side_payments import BestUpturnedCard, FillingThePot
from games.engine.families.banking.phases.staking import Staking, StakingWithinTheBank
from games.engine.families.banking.phases.taking_up import TakingUp
from games.engine.families.banking.questions.coherence import check_coherent
from games.engine.families.banking.questions.order import QUESTIONS
from games.engine.families.banking.state import BankingState
from games.engine.phases.deal import Deal


class Banking(Family[BankingAssembly]):
    name = "banking"
    title = "Banking games"
    questions = QUESTIONS
    move_forms = moves.FORMS

    def assemble(self, answers: Answers) -> BankingAssembly:
        assembly = BankingAssembly(answers)
        check_coherent(answers)
        phases, paid_for = assembly.phases, [row["occasion"] for row in answers["side-payments"]]
        from_bottom = assembly.from_bottom
        phases.append(DealingOn(answers, from_bottom) if assembly.deals_on else Deal(from_bottom))
        if "empty-pot" in paid_for:
            phases.append(FillingThePot(answers))
        if answers["next-dealer"] == "by-auction":
            phases.append(SellingTheBank(answers))
        if answers.get("bank-retirement", "never") != "never":
            phases.append(Retiring(answers))
        if assembly.has_capital:
            phases.append(OpeningTheBank(answers))
            if answers["going-bank"]["rule"] != "never":
                phases.append(GoingBank(answers))
        phases.append(StakingWithinTheBank() if assembly.has_capital else Staking(answers))
        if answers.get("dealer-doubles", "never") != "never":
            phases.append(Doubling(answers))
        phases.append(TakingUp())
        if "best-upturned-card" in paid_for:
            phases.append(BestUpturnedCard(answers))
        if assembly.ranking.has_naturals:
            phases.append(Naturals())
        if assembly.draws:
            phases.append(Drawing(answers))
        phases += [Showing(answers, assembly.ranking), Settlement(answers)]
        return assembly

    def new_state(self, assembly: BankingAssembly, seed: int) -> BankingState:
        return BankingState(assembly, seed)

    def read_move(self, text: str, assembly: BankingAssembly | None) -> Move | None:
        return moves.read_move(text)

    def move_text(self, move: Move, assembly: BankingAssembly) -> str:
        return moves.move_text(move)

    def narrate(self, event: Event, assembly: BankingAssembly) -> str:
        return words.narrate(event, assembly)

    def amount(self, number: int, assembly: BankingAssembly) -> str:
        return counted(number, "counter")

    def evaluate(self, codes: object, assembly: BankingAssembly) -> Evaluation:
        return evaluation.evaluate(codes, assembly)
