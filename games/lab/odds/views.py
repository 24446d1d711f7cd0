"""The list of games whose odds are counted, and the page of each."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import BadRequest
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from games.lab.odds.chances import Chance
from games.lab.odds.measures import MEASURES, engines_with_odds
from games.lab.odds.panels import sections_of
from games.lab.odds.readings import Reading
from games.lab.odds.shapes import ShapeTable
from games.lab.odds.sheets import odds_sheets
from games.models import Claim, Game, Variant
from sources.reading.pagination import LazyCountPaginator
from sources.reading.query_parameters import get_query_page, get_query_record
from sources.reading.spreadsheets.workbook import Sheet, wants_workbook, workbook_response
from sources.reading.views.generic import RecordDetailView

GAMES_PER_PAGE = 10
#: More would crowd a chart.
VARIANTS_PER_PAGE = 12


def odds_index(request: HttpRequest) -> HttpResponse:
    counted = Variant.objects.public().filter(engine__in=engines_with_odds())
    games = Game.objects.public().filter(pk__in=counted.values("game"))
    page = get_query_page(request, LazyCountPaginator(games, GAMES_PER_PAGE))
    by_game = {game: list(map(Reading, _variants(game)[:VARIANTS_PER_PAGE])) for game in page}
    if wants_workbook(request):
        every = [reading for readings in by_game.values() for reading in readings]
        return workbook_response(request, odds_sheets(every))
    summaries = []
    for game, readings in by_game.items():
        is_counted = any(reading.tables for reading in readings)
        summaries.append((game, is_counted, [_summary(reading) for reading in readings]))
    return render(request, "lab/odds/index.html", {"games": summaries, "page_obj": page})


class GameOddsView(RecordDetailView):
    """The variants side by side; or with `reading`, one variant with and without that claim."""

    model = Game
    template_name = "lab/odds/game.html"

    def get_sheets(self) -> Iterator[Sheet]:
        """Yield those of this page alone, since each variant takes a while to count."""
        self.object = self.get_object()
        context = self.get_context_data()
        readings = context["readings"]
        if not context["rival"]:
            disputed = [each for each, shapes in context["disputed"] if shapes]
            readings += [Reading(each.variant, claim) for each in disputed for claim in each.rivals]
        yield from odds_sheets(readings)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        variants = _variants(self.object)
        page = get_query_page(self.request, LazyCountPaginator(variants, VARIANTS_PER_PAGE))
        if not (adopted := [Reading(variant) for variant in page]):
            raise Http404
        claim = get_query_record(self.request, "reading", Claim)
        shown = _with_and_without(variants, claim) if claim else adopted
        disputed = [
            (each, ShapeTable(each) if "shape" in each.tables else None)
            for each in adopted
            if each.rivals
        ]
        return super().get_context_data(
            page_obj=page,
            readings=shown,
            rival=shown[-1].rival,
            sections=sections_of(shown),
            refused=[each for each in shown if each.refusal],
            disputed=disputed,
            **context,
        )


def _variants(game: Game) -> QuerySet[Variant]:
    return Variant.objects.linked("claims").filter(game=game, engine__in=engines_with_odds())


def _with_and_without(variants: QuerySet[Variant], claim: Claim) -> list[Reading]:
    variant = variants.filter(pk=claim.variant_id).first()
    if variant is None or not claim.is_executable:
        raise BadRequest(f"{claim.slug} is not a claim that a variant of this game can play.")
    return [Reading(variant)] if claim.adopted else [Reading(variant), Reading(variant, claim)]


def _summary(reading: Reading) -> dict[str, object]:
    if reading.refusal:
        return {"reading": reading}
    shown = [each.name for each in MEASURES[reading.family] if each.is_among(reading.tables)]
    table = reading.tables[shown[0]]
    best = table.rows[0]
    return {
        "reading": reading,
        "total": f"{table.total:,}",
        "best": best.label,
        "chance": Chance(best.count, table.total),
    }
