"""The hand calculator: what some cards are worth in each variant of a game, and why."""

from dataclasses import dataclass, field
from typing import Any

from django.http import Http404

from games.engine.core.cards import PACK_SIZE, code_of, spread
from games.engine.core.errors import EngineError
from games.engine.core.family import Evaluation
from games.engine.registry import ENGINES
from games.models import Game
from games.rules.grounds import named_in
from games.rules.outlines import prefetch_conventions_and_packs
from games.rules.rulebook import Ground, Rulebook
from sources.reading.pagination import LazyCountPaginator
from sources.reading.query_parameters import get_query_page
from sources.reading.views.generic import RecordDetailView

MAX_CARDS = 20
PAGE_SIZE = 12


@dataclass(frozen=True)
class Worth:
    """A hand's worth in one variant: an `evaluation`, or a `refusal` if the cards are invalid."""

    rulebook: Rulebook
    evaluation: Evaluation | None = None
    refusal: str = ""
    claims: list[Ground] = field(default_factory=list)

    @property
    def figures(self) -> list[tuple[str, int]]:
        """The measures to show. A `strength` is left out, since it means nothing by itself."""
        measures = self.evaluation.measures if self.evaluation else {}
        return [
            (name.replace("_", " "), value)
            for name, value in measures.items()
            if name != "strength" and value is not False
        ]


class CalculatorView(RecordDetailView):
    model = Game
    template_name = "games/calculator.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        variants = self.object.variants.linked("claims__citations").filter(engine__in=ENGINES)
        page = get_query_page(self.request, LazyCountPaginator(variants, PAGE_SIZE))
        rulebooks = [Rulebook(each, each.claims.all()) for each in page]
        prefetch_conventions_and_packs(rulebooks)
        rulebooks = [each for each in rulebooks if each.values_hands]
        if not rulebooks:
            raise Http404
        cards = self.request.GET.getlist("card")
        return super().get_context_data(
            cards=cards,
            page_obj=page,
            every_card=_every_card(rulebooks),
            rulebooks=rulebooks,
            faces=rulebooks[0].faces,
            worths=[_worth(rulebook, cards) for rulebook in rulebooks],
            **context,
        )


def _every_card(rulebooks: list[Rulebook]) -> list[str]:
    """The cards of the four suits, and any of no suit with which one of the variants is played."""
    cards = set(range(PACK_SIZE))
    for rules in (rulebook.rules() for rulebook in rulebooks):
        cards.update(spread(rules.seated(rules.usual_players).dealing.pack))
    return [code_of(card) for card in sorted(cards)]


def _worth(rulebook: Rulebook, cards: list[str]) -> Worth:
    def claims_for(names: list[str]) -> list[Ground]:
        return named_in(rulebook.grounds, names)

    if len(cards) > MAX_CARDS:
        return Worth(rulebook, None, f"Pick at most {MAX_CARDS} cards, not {len(cards)}.")
    try:
        evaluation = rulebook.required_engine().evaluate(rulebook.rules(), cards)
    except EngineError as error:
        return Worth(rulebook, None, error.detail, claims_for(error.rules))
    return Worth(rulebook, evaluation, "", claims_for(evaluation.rules))
