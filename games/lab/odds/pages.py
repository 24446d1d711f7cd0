"""The list of games whose odds are counted, and the page of each."""

from typing import Any

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from games.lab.odds.chances import Chance
from games.lab.odds.measures import MEASURES
from games.lab.odds.panels import sections_of
from games.lab.odds.readings import Reading
from games.lab.odds.shapes import ShapeTable
from games.models import Claim, Game
from sources.records.filters import chosen_record
from sources.records.views import RecordPage

LINKS = ("variants__claims",)


def odds_index(request: HttpRequest) -> HttpResponse:
    games = Game.objects.linked(*LINKS).filter(variants__engine__in=MEASURES).distinct()
    listed = [(game, [_summary(each) for each in _readings(game)]) for game in games]
    return render(request, "lab/odds/index.html", {"games": [each for each in listed if each[1]]})


class GameOdds(RecordPage):
    """The variants side by side; or with `reading`, one variant with and without that claim."""

    model = Game
    links = LINKS
    template_name = "lab/odds/game.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        adopted = _readings(self.object)
        if not adopted:
            raise Http404
        claim = chosen_record(self.request, "reading", Claim)
        shown = _with_and_without(adopted, claim) if claim else adopted
        disputed = [
            (each, ShapeTable(each) if "shape" in each.tables else None)
            for each in adopted
            if each.rivals
        ]
        return super().get_context_data(
            rival=shown[-1].rival,
            sections=sections_of(shown),
            refused=[each for each in shown if each.refusal],
            disputed=disputed,
            **context,
        )


def _readings(game: Game) -> list[Reading]:
    return [Reading(variant) for variant in game.variants.all() if variant.engine in MEASURES]


def _with_and_without(adopted: list[Reading], claim: Claim) -> list[Reading]:
    reading = next((each for each in adopted if each.variant.pk == claim.variant_id), None)
    if reading is None or not claim.is_executable:
        raise BadRequest(f"{claim.slug} is not a claim that a variant of this game can play.")
    return [reading] if claim.adopted else [reading, Reading(reading.variant, claim)]


def _summary(reading: Reading) -> dict[str, Any]:
    if reading.refusal:
        return {"reading": reading}
    table = reading.tables[MEASURES[reading.variant.engine][0].name]
    best = table.rows[0]
    return {
        "reading": reading,
        "total": f"{table.total:,}",
        "best": best.label,
        "chance": Chance(best.count, table.total),
    }
