"""The map of variants, of the names of a suit or a rank, or of proposed routes."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeVar

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize

from games.engine.core.notation import SUIT_NAMES
from games.models import Game, Link, RankName, SuitName, Variant
from games.models.card_name import NAMED_RANKS
from games.models.history import LinkKind
from games.models.prefetches import LINK_RELATIONS
from games.research.card_names import CHIEF_RANKS
from games.research.places import MAX_PLACES, Places
from sources.models import Person, Region
from sources.places.charts import Chart, Mark, Route, close_charts, groups_of, marks_of
from sources.places.gazetteer import Gazetteer
from sources.reading.query_parameters import get_query_choice, get_query_record, get_query_text
from sources.reading.spreadsheets.layouts import sheet_of, table
from sources.reading.spreadsheets.workbook import Sheet, wants_workbook, workbook_response
from sources.records.queries.expressions import among
from sources.records.queries.scope import ScopedQuerySet

#: More variants than this are counted by place, and not named.
MAX_NAMED = 100

PlacedT = TypeVar("PlacedT", bound=Variant | SuitName | RankName)


def map_view(request: HttpRequest) -> HttpResponse:
    suit, rank = (
        get_query_choice(request, "suit", SUIT_NAMES),
        get_query_choice(request, "rank", NAMED_RANKS),
    )
    show = get_query_choice(request, "show", ("variants", "routes"))
    if sum(map(bool, (suit, rank, show))) > 1:
        raise BadRequest("The map shows one thing at a time: give suit, rank or show.")
    if show != "routes" and (get_query_text(request, "game") or get_query_text(request, "person")):
        raise BadRequest("game and person narrow the routes, so they need show=routes.")
    within = get_query_record(request, "region", Region)
    if within and (suit or rank or show == "routes"):
        raise BadRequest("region narrows only the map of variants.")
    if suit:
        layer = _places(f"Names for {SUIT_NAMES[suit]}", SuitName.objects.filter(suit=suit))
    elif rank:
        layer = _places(f"Names for the {NAMED_RANKS[rank]}", RankName.objects.filter(rank=rank))
    elif show == "routes":
        layer = _routes(request)
    else:
        layer = _variants(within)
    if wants_workbook(request):
        return workbook_response(request, _sheets(layer))
    choices = {
        "suits": SUIT_NAMES.items(),
        "ranks": [(code, NAMED_RANKS[code]) for code in CHIEF_RANKS],
    }
    return render(request, "games/map.html", layer | choices)


def _sheets(layer: dict[str, Any]) -> Iterator[Sheet]:
    """Yield the table under the map, and then the positions of its places."""
    if gathered := layer.get("gathered"):
        columns = {"Place": "region", "Variants": "variants", "With smaller places": "gathers"}
        yield table("variants by place", columns, gathered)
    elif records := layer.get("links") or layer.get("placed"):
        yield sheet_of(type(records[0]), [each.pk for each in records])
    marked = {drawn.mark.region.pk for chart in layer["charts"] for drawn in chart.marks}
    yield sheet_of(Region, sorted(marked), "places")


def _variants(within: Region | None) -> dict[str, Any]:
    places, variants = Places(within), Variant.objects.public()
    if within:
        variants = variants.filter(region__in=among(places.regions))
    where = f" in {within}" if within else ""
    if not variants.order_by()[MAX_NAMED:].exists():
        return _places(f"Where each variant{where} is recorded", variants) | {"within": within}
    gathered, gazetteer = places.gathered()
    fullest = sorted(gathered, key=lambda place: -place.variants)[:MAX_PLACES]
    located: Counter[Region | None] = Counter()
    for place in fullest:
        located[gazetteer.located(place.region.pk)] += place.variants
    marks = [Mark(at, (f"{n:,} variant{pluralize(n)}",)) for at, n in located.items() if at]
    return {
        "heading": f"How many variants{where} are recorded at each place",
        "within": within,
        "gathered": gathered,
        "charts": [Chart(marks, wide=True)] if marks else [],
    }


def _places(heading: str, records: ScopedQuerySet[PlacedT]) -> dict[str, Any]:
    found = list(records.linked("region"))
    gazetteer = Gazetteer(each.region_id for each in found)
    shown = sorted(found, key=lambda each: gazetteer.path(each.region_id) or ["~"])
    marks = marks_of([(each.region_id, _note(each)) for each in shown], gazetteer)
    charts = close_charts(marks)
    if len(charts) > 1:
        charts.append(Chart([Mark(mark.region) for mark in marks], wide=True))
    return {"heading": heading, "placed": shown, "charts": charts}


def _note(record: Variant | SuitName | RankName) -> str:
    """Label a record on the map. The mark names the place, so a variant goes by its game."""
    name = str(getattr(record, "game", record))
    return f"{name} ({record.caution})" if record.caution else name


def _routes(request: HttpRequest) -> dict[str, Any]:
    every = list(Link.objects.linked(*LINK_RELATIONS, "rivals").filter(kind=LinkKind.ROUTE))
    game, person = (
        get_query_record(request, "game", Game),
        get_query_record(request, "person", Person),
    )
    links = [
        link
        for link in every
        if game in (None, *link.games.all()) and person in (None, *link.according_to.all())
    ]
    context = {
        "heading": "Routes that have been proposed",
        "links": links,
        "disputed": {link.pk for link in links if _is_disputed(link)},
        "games": sorted({each for link in every for each in link.games.all()}, key=str),
        "people": sorted({each for link in every for each in link.according_to.all()}, key=str),
    }
    return context | {"charts": _charts(links, Gazetteer())}


def _charts(links: list[Link], gazetteer: Gazetteer) -> list[Chart]:
    routes = []
    for link in links:
        ids = [
            link.from_region_id,
            *(stop.region_id for stop in link.stops.all()),
            link.to_region_id,
        ]
        stops = [region for region in map(gazetteer.located, ids) if region]
        routes.append(Route(link.title, link.get_absolute_url(), stops, _is_disputed(link)))
    marks = marks_of(((stop.pk, "") for route in routes for stop in route.stops), gazetteer)
    charts = [Chart(marks, routes, wide=True)] if marks else []
    groups = [group for group in groups_of(marks) if 3 < len(group) < len(marks)]
    crowded = [Chart(group, routes, wide=len(group) > 8) for group in groups]
    return charts + [chart for chart in crowded if chart.routes]


def _is_disputed(link: Link) -> bool:
    against = any(not cited.supports for cited in link.citations.all())
    return against or bool(link.differs_from or link.rivals.all())
