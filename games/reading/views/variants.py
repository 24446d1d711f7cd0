"""Views of games and their variants."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import Prefetch, QuerySet, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.functional import SimpleLazyObject

from games.engine.core.adoption import claimed_as
from games.models import Claim, Demonstration, Example, Game, Kind, Parameter, Variant
from games.models.parameter import WITH_CHOICES
from games.reading.annotated_rules import AnnotatedRules
from games.reading.glossary import Glossary
from games.reading.idle import mark_idle
from games.reading.mechanisms import by_mechanism, grouped
from games.research.browsing import FILTERS, Browse
from games.research.comparison import MAX_VARIANTS
from games.research.facets import get_by_slug
from games.research.results import Further
from games.research.years import get_query_span
from games.rules.examples import check_example
from games.rules.rulebook import Ground, Rulebook
from games.rules.sections import chapters
from sources.models import Informant, Region, Source
from sources.reading.evidence import Evidence
from sources.reading.pagination import LazyCountPaginator
from sources.reading.query_parameters import get_query_flag, get_query_page, get_query_text
from sources.reading.spreadsheets.workbook import Sheet
from sources.reading.views.generic import RecordDetailView, RecordListView
from sources.reading.views.records import CitingDetailView
from sources.records.citation import CITATIONS
from sources.records.queries.expressions import among
from sources.records.queries.scope import prefetch_public, public_queryset
from sources.records.record import Record
from sources.records.slugs import current_slugs

#: The relations that a variant's summary in a list shows.
SUMMARY_LINKS = ("region", "collector")
#: The filters of the list of variants that name a record.
NAMED_FILTERS: dict[str, type[Record]] = {
    "game": Game,
    "region": Region,
    "source": Source,
    "informant": Informant,
}


def within(relation: str, paths: tuple[str, ...]) -> tuple[str, ...]:
    """Prefix lookup paths with the relation that leads to them."""
    return tuple(f"{relation}__{path}" for path in paths)


class GameListView(RecordListView):
    model = Game
    links = ("variants",)
    template_name = "games/game_list.html"
    introduction = "Each game gathers the variants that the sources record under its names."

    def get_queryset(self) -> QuerySet[Game]:
        return by_mechanism(Game.objects.linked(*self.links))

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        return context | {"mechanisms": grouped(context["object_list"])}


class GameDetailView(CitingDetailView):
    model = Game
    links = ("names__language", "names__region", *CITATIONS)
    not_in_backlinks = (Variant,)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        variants = self.object.variants.linked(*SUMMARY_LINKS)
        page = get_query_page(
            self.request, LazyCountPaginator(variants, VariantListView.paginate_by)
        )
        return super().get_context_data(page_obj=page, **context)


class VariantListView(RecordListView):
    model = Variant
    links = SUMMARY_LINKS
    paginate_by = 50
    template_name = "games/variant_list.html"
    introduction = "A variant is a game as played in one place and time, according to someone."

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Redirect a filter that names a former slug to the present one."""
        query = request.GET.copy()
        for name, model in NAMED_FILTERS.items():
            slugs = query.getlist(name)
            if not all(get_by_slug(model.objects.public(), slug) for slug in slugs):
                now = current_slugs(model, slugs)
                public = model.objects.public().in_bulk(now.values(), field_name="slug")
                query.setlist(name, [now[s] if now.get(s) in public else s for s in slugs])
        if query != request.GET:
            return redirect(f"{request.path}?{query.urlencode()}", permanent=True)
        return super().get(request, *args, **kwargs)

    def get_queryset(self) -> QuerySet[Variant]:
        query = self.request.GET
        filters = {name: list(filter(None, query.getlist(name))) for name in FILTERS}
        question = get_query_text(self.request, "question")
        guesses = get_query_flag(self.request, "guesses")
        self.browse = Browse(filters, question, guesses, get_query_span(self.request))
        variants, found = super().get_queryset(), self.browse.variants()
        return variants if found is None else variants.filter(pk__in=among(found))

    def get_sheets(self) -> Iterator[Sheet]:
        yield from super().get_sheets()
        yield from Further(self.browse).sheets()

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        kept = [
            (name, value)
            for name in (*FILTERS, "guesses")
            for value in self.request.GET.getlist(name)
        ]
        question = get_query_text(self.request, "question")
        return super().get_context_data(
            browse=self.browse,
            further=Further(self.browse),
            kept=kept,
            question=question,
            **context,
        )


class VariantDetailView(RecordDetailView):
    model = Variant
    links = (
        "region",
        "collector",
        "demonstrations",
    )
    not_in_backlinks = (Claim, Demonstration, Example)

    def get_object(self, queryset: QuerySet[Variant] | None = None) -> Variant:
        variant: Variant = super().get_object(queryset)
        # `linked` would make another variant and another game for every claim.
        prefetch_related_objects(
            [variant],
            Prefetch("claims", public_queryset(Claim).select_related("parameter")),
            Prefetch("examples", public_queryset(Example)),
        )
        claims = variant.claims.all()
        by_id = {claim.pk: claim for claim in claims}
        for claim in claims:
            if claim.emends_id:
                # An emendation's printed reading is its rival, so it is here if it is public.
                claim.emends = by_id.get(claim.emends_id)
        prefetch_public([claim for claim in claims if claim.borrowed_from_id], "borrowed_from")
        prefetch_public([claim for claim in claims if claim.stands_in_for_id], "stands_in_for")
        return variant

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        variant = self.object
        rulebook = Rulebook(variant, variant.claims.all())
        variant.faces = rulebook.faces
        _prefetch_labels(variant.claims.all(), rulebook)
        mark_idle(variant.claims.all(), rulebook)
        faulty = set(map(claimed_as, rulebook.readiness.parameters))
        at_fault = Parameter.objects.public().filter(slug__in=faulty) if faulty else ()
        records = [variant, *variant.claims.all(), *variant.examples.all()]
        evidence = Evidence.fetch(records, self.request.user)
        citations = [cited for record in records for cited in evidence.citations(record)]
        glossary = Glossary(variant.game)
        return super().get_context_data(
            evidence=evidence,
            rulebook=rulebook,
            rules=SimpleLazyObject(
                lambda: AnnotatedRules(rulebook, variant.claims.all(), glossary)
            ),
            at_fault=at_fault,
            glossary=glossary,
            kin=public_queryset(Variant)
            .filter(game=variant.game)
            .exclude(pk=variant.pk)
            .only("slug")[: MAX_VARIANTS - 1],
            sources=list(dict.fromkeys(cited.passage.source for cited in citations)),
            informants=list(dict.fromkeys(i for cited in citations for i in cited.informants)),
            **context,
        )


class VariantApparatusView(VariantDetailView):
    """Every claim of a variant, question by question, with its evidence beside it."""

    template_name = "games/variant/apparatus.html"
    shows_past = True

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        context = super().get_context_data(**context)
        variant, rulebook = self.object, context["rulebook"]
        answered = set(map(claimed_as, rulebook.grounds))
        unanswered = [each for each in context["at_fault"] if each.slug not in answered]
        return context | {
            "chapters": chapters(variant.claims.all(), unanswered),
            "examples": [(each, check_example(each, rulebook)) for each in variant.examples.all()],
        }


def _prefetch_labels(claims: Iterable[Claim], rulebook: Rulebook) -> None:
    """Load the choices for all the answers in one query, and reuse the rulebook's packs."""
    grounds: list[Ground] = [*claims, *rulebook.conventional.values()]
    parameters = [each.parameter for each in grounds]
    prefetch_public([each for each in parameters if each.kind in WITH_CHOICES], "choices")
    for parameter in parameters:
        if parameter.kind == Kind.PACK:
            parameter.pack_names = {slug: pack.name for slug, pack in rulebook.packs.items()}
