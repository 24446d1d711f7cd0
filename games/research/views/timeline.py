"""The timeline, by kind, place and years."""

from collections.abc import Iterator
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Event, Link, Variant
from games.models.history import EventKind
from games.models.prefetches import ATTRIBUTION_RELATIONS
from games.research.mentions import Named, first_of_each, names, with_records
from games.research.timeline import Moment, Scale, moments_of
from games.research.years import get_query_span
from sources.models import Region
from sources.places.gazetteer import RegionTree
from sources.reading.evidence import Evidence
from sources.reading.query_parameters import get_query_choice, get_query_page, get_query_record
from sources.reading.spreadsheets.layouts import Columns, cited, sheet_of, table
from sources.reading.spreadsheets.workbook import (
    Address,
    Sheet,
    check_size,
    wants_workbook,
    workbook_response,
)
from sources.records.dates import date_words
from sources.records.queries.expressions import among
from sources.records.queries.scope import prefetch_public, public_queryset

PAGE_SIZE = 250
KINDS = {
    **{kind: f"{label}s" for kind, label in EventKind.choices},
    "variants": "variants",
    "named": "games only named",
}
COLUMNS: Columns = {
    "When": lambda moment: date_words(moment.date),
    "First year": "first",
    "Last year": "last",
    "What": "record",
    "Kind": "kind",
    "Places": "places",
    "Sources": lambda moment: moment.named.passage if moment.named else cited(moment.record),
    "Review": "record.get_review_display",
    "Address": lambda moment: Address(moment.record.get_absolute_url()),
}


def timeline_view(request: HttpRequest) -> HttpResponse:
    shown, span = get_query_choice(request, "kind", KINDS), get_query_span(request)
    region = get_query_record(request, "region", Region)
    found = _moments(shown, RegionTree().within(region.pk) if region else None)
    moments = [each for each in found if span.holds((each.first, each.last))]
    if wants_workbook(request):
        return workbook_response(request, _sheets(moments))
    scale, page = Scale(moments), get_query_page(request, Paginator(moments, PAGE_SIZE))
    pairs = [*_disagreements(Event), *_disagreements(Link)]
    if region or span:
        listed = {moment.record for moment in moments}
        pairs = [pair for pair in pairs if listed.intersection(pair)]
    context = {
        "kinds": KINDS.items(),
        "shown": shown,
        "region": region,
        "regions": public_queryset(Region).values_list("slug", "name"),
        "span": span,
        "undated": sum(not each.years for each in found) if span else 0,
        "scale": scale,
        "rows": [(moment, scale.bar(moment)) for moment in page],
        "page_obj": page,
        "disagreements": pairs,
        "disputed": [each for pair in pairs for each in pair],
        "evidence": Evidence.of([each for pair in pairs for each in pair], request.user),
    }
    return render(request, "games/timeline.html", context)


def _moments(kind: str, regions: set[int] | None) -> list[Moment]:
    events = Event.objects.linked("regions", "according_to", "citations")
    variants = Variant.objects.linked("region", "collector")
    if regions is not None:
        events = events.filter(pk__in=Event.objects.filter(regions__in=among(regions)))
        variants = variants.filter(region__in=among(regions))
    return moments_of(
        events.filter(kind=kind) if kind else events,
        variants if kind in ("", "variants") else (),
        _named(regions) if kind in ("", "named") else (),
    )


def _named(regions: set[int] | None) -> list[Named]:
    """The games that have no variant, or none in these regions, where they are first named."""
    variants = public_queryset(Variant)
    if regions is not None:
        variants = variants.filter(region__in=among(regions))
    here = [each for each in names() if regions is None or each.region in regions]
    return with_records(first_of_each(here, set(variants.values_list("game", flat=True))))


def _sheets(moments: list[Moment]) -> Iterator[Sheet]:
    check_size(len(moments))
    prefetch_public([m.record for m in moments if isinstance(m.record, Variant)], "citations")
    yield table("timeline", COLUMNS, moments)
    yield sheet_of(Event, [m.record.pk for m in moments if isinstance(m.record, Event)])


def _disagreements(model: type[Event | Link]) -> list[tuple[Any, Any]]:
    """Pair each account that differs from an earlier one with that account."""
    earlier = (f"differs_from__{path}" for path in ATTRIBUTION_RELATIONS)
    accounts = model.objects.linked(*ATTRIBUTION_RELATIONS, *earlier)
    differing = accounts.filter(differs_from__isnull=False)
    return [(each.differs_from, each) for each in differing if each.differs_from]
