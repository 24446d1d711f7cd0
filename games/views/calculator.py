"""The hand calculator: what some cards are worth in each variant of a game, and why."""

from dataclasses import dataclass, field
from typing import Any

from django.http import Http404

from games.engine.base import Evaluation
from games.engine.errors import EngineError
from games.engine.notation import CARDS_BY_CODE
from games.models import Claim, Game
from games.rulebook import Rulebook
from sources.records.views import RecordPage

MOST_CARDS = 20


@dataclass(frozen=True)
class Worth:
    """If the cards are refused, there is a `refusal` in place of an `evaluation`."""

    rulebook: Rulebook
    evaluation: Evaluation | None = None
    refusal: str = ""
    claims: list[Claim] = field(default_factory=list)

    @property
    def figures(self) -> list[tuple[str, int]]:
        """The measures that mean something to a reader: a `strength` does only beside another."""
        measures = self.evaluation.measures if self.evaluation else {}
        return [
            (name.replace("_", " "), value)
            for name, value in measures.items()
            if name != "strength" and value is not False
        ]


class Calculator(RecordPage):
    model = Game
    links = ("variants__claims__citations",)
    template_name = "games/calculator.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        rulebooks = [Rulebook(each, each.claims.all()) for each in self.object.variants.all()]
        rulebooks = [each for each in rulebooks if each.engine and each.engine.values_hands]
        if not rulebooks:
            raise Http404
        cards = self.request.GET.getlist("card")
        return super().get_context_data(
            cards=cards,
            every_card=list(CARDS_BY_CODE),
            pack=rulebooks[0].values().get("pack"),
            worths=[_worth(rulebook, cards) for rulebook in rulebooks],
            **context,
        )


def _worth(rulebook: Rulebook, cards: list[str]) -> Worth:
    def behind(names: list[str]) -> list[Claim]:
        return [rulebook.adopted[name] for name in names if name in rulebook.adopted]

    if len(cards) > MOST_CARDS:
        return Worth(rulebook, None, f"Pick at most {MOST_CARDS} cards, not {len(cards)}.")
    try:
        evaluation = rulebook.required_engine().evaluate(rulebook.rules(), cards)
    except EngineError as error:
        return Worth(rulebook, None, error.detail, behind(error.rules))
    return Worth(rulebook, evaluation, "", behind(evaluation.rules))
