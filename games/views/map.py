"""The map of variants, of the names of a suit or a rank, or of proposed routes."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.engine.notation import SUIT_NAMES
from games.models import Link, RankName, SuitName, Variant
from games.models.card_name import NAMED_RANKS
from games.models.history import LinkKind
from games.research.card_names import CHIEF_RANKS
from games.views.history import LINK_LINKS
from sources.gazetteer import Gazetteer
from sources.maps.charts import Chart, Mark, Route, close_charts, groups_of, marks_of
from sources.records.filters import chosen_word


def map_page(request: HttpRequest) -> HttpResponse:
    suit, rank = chosen_word(request, "suit", SUIT_NAMES), chosen_word(request, "rank", NAMED_RANKS)
    gazetteer = Gazetteer()
    if suit:
        names: Any = SuitName.objects.filter(suit=suit)
        layer = _places(f"Names for {SUIT_NAMES[suit]}", names, gazetteer)
    elif rank:
        names = RankName.objects.filter(rank=rank)
        layer = _places(f"Names for the {NAMED_RANKS[rank]}", names, gazetteer)
    elif chosen_word(request, "show", ("variants", "routes")) == "routes":
        layer = _routes(gazetteer)
    else:
        layer = _places("Where each variant is recorded", Variant.objects.all(), gazetteer)
    choices = {
        "suits": SUIT_NAMES.items(),
        "ranks": [(code, NAMED_RANKS[code]) for code in CHIEF_RANKS],
    }
    return render(request, "games/map.html", layer | choices)


def _places(heading: str, records: Any, gazetteer: Gazetteer) -> dict[str, Any]:
    shown = sorted(records.linked("region"), key=lambda r: gazetteer.path(r.region_id) or ["~"])
    notes = [(each.region_id, str(getattr(each, "game", each))) for each in shown]
    marks = marks_of(notes, gazetteer)
    charts = close_charts(marks)
    if len(charts) > 1:
        charts.append(Chart([Mark(mark.region) for mark in marks], wide=True))
    return {"heading": heading, "placed": shown, "charts": charts}


def _routes(gazetteer: Gazetteer) -> dict[str, Any]:
    links = list(Link.objects.linked(*LINK_LINKS).filter(kind=LinkKind.ROUTE))
    routes = []
    for link in links:
        ids = [
            link.from_region_id,
            *(stop.region_id for stop in link.stops.all()),
            link.to_region_id,
        ]
        stops = [region for region in map(gazetteer.located, ids) if region]
        routes.append(Route(link.title, link.get_absolute_url(), stops))
    marks = marks_of(((stop.pk, "") for route in routes for stop in route.stops), gazetteer)
    charts = [Chart(marks, routes, wide=True)] if marks else []
    crowded = [Chart(group, routes) for group in groups_of(marks) if 2 < len(group) < len(marks)]
    charts += [chart for chart in crowded if chart.routes]
    return {"heading": "Routes that have been proposed", "links": links, "charts": charts}
