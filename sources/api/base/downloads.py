"""A list as CSV or as GeoJSON."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse

from sources.bibliography.spreadsheet import csv_lines
from sources.models import Region

_JSON = DjangoJSONEncoder(ensure_ascii=False)
MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "geojson": "application/geo+json",
    "html": "text/html",
}


def csv_reply(name: str, lines: Iterable[Iterable[str | float]]) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return HttpResponse(csv_lines(lines), "text/csv; charset=utf-8", headers=headers)


def lines_of(columns: Sequence[str], items: Iterable[dict[str, Any]]) -> Iterator[Sequence[str]]:
    yield columns
    yield from ([_cell(item[name]) for name in columns] for item in items)


def geojson_reply(placed: Iterable[tuple[dict[str, Any], Region | None]]) -> HttpResponse:
    features = (
        {
            "type": "Feature",
            "id": item["slug"],
            "geometry": at and {"type": "Point", "coordinates": [at.longitude, at.latitude]},
            "properties": item,
            "located_at": at and at.slug,
        }
        for item, at in placed
    )
    written = ((", " if n else "") + _JSON.encode(each) for n, each in enumerate(features))
    content = chain(['{"type": "FeatureCollection", "features": ['], written, ["]}"])
    return HttpResponse(content, MEDIA_TYPES["geojson"])


def _cell(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)
