"""Pages for games and their variants."""

from typing import Any

from django.db.models import Exists, OuterRef

from games.examples import faults
from games.models import Claim, Example, Game, Parameter, Variant
from games.reading import chapters
from games.research.comparison import MOST
from games.research.facets import FILTERS, Browse
from games.research.glossary import Glossary
from games.rulebook import Rulebook
from sources.records.views import CITATIONS, RecordList
from sources.views import CitingPage

#: What the short description of a variant in a list needs.
SUMMARY_LINKS = ("region", "collector", "claims")
#: What a claim needs to be shown in full.
CLAIM_LINKS = ("parameter__choices", "emends", "borrowed_from", *CITATIONS)


def within(link: str, paths: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{link}__{path}" for path in paths)


class GameList(RecordList):
    model = Game
    links = ("variants",)
    template_name = "games/game_list.html"
    introduction = "Each game gathers the variants that the sources record under its names."

    def get_queryset(self) -> Any:
        variants = Variant.objects.public().filter(game=OuterRef("pk"))
        return (
            super().get_queryset().annotate(recorded=Exists(variants)).order_by("-recorded", "slug")
        )


class GamePage(CitingPage):
    model = Game
    links = ("names__language", "names__region", *within("variants", SUMMARY_LINKS), *CITATIONS)
    lists = (Variant,)


class VariantList(RecordList):
    model = Variant
    links = SUMMARY_LINKS
    paginate_by = 50
    template_name = "games/variant_list.html"
    introduction = "A variant is a game as played in one place and time, according to someone."

    def get_queryset(self) -> Any:
        query = self.request.GET
        asked = {name: list(filter(None, query.getlist(name))) for name in FILTERS}
        self.browse = Browse(asked, query.get("question", ""), bool(query.get("guesses")))
        variants = super().get_queryset()
        return variants.filter(pk__in=self.browse.variants()) if any(asked.values()) else variants

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        kept = [
            (name, value)
            for name in (*FILTERS, "guesses")
            for value in self.request.GET.getlist(name)
        ]
        return super().get_context_data(browse=self.browse, kept=kept, **context)


class VariantPage(CitingPage):
    model = Variant
    links = (
        "region",
        "collector",
        *CITATIONS,
        *within("claims", CLAIM_LINKS),
        *within("examples", CITATIONS),
    )
    lists = (Claim, Example)

    def citing(self) -> list[Any]:
        return [self.object, *self.object.claims.all(), *self.object.examples.all()]

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        variant = self.object
        rulebook = Rulebook(variant, variant.claims.all())
        at_fault = Parameter.objects.public().filter(slug__in=rulebook.readiness.parameters)
        citations = [cited for record in self.citing() for cited in record.citations.all()]
        return super().get_context_data(
            rulebook=rulebook,
            chapters=chapters(variant.claims.all(), at_fault),
            at_fault=at_fault,
            glossary=Glossary(variant.game),
            kin=Variant.objects.public()
            .filter(game=variant.game)
            .exclude(pk=variant.pk)[: MOST - 1],
            examples=[(example, faults(example, rulebook)) for example in variant.examples.all()],
            sources=list(dict.fromkeys(cited.passage.source for cited in citations)),
            informants=list(
                dict.fromkeys(i for cited in citations for i in cited.informants.all())
            ),
            **context,
        )
