"""CSV and GeoJSON. Both renderers take an iterator, so that a long list is never held whole."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.response import Response

from sources.api.base.cells import json_cell, text_cell
from sources.bibliography.spreadsheet import csv_lines

Rows = Iterable[Iterable[str | float]]
CELLS: dict[str, Callable[[object], str | float]] = {"json": json_cell, "text": text_cell}


class CSVRenderer(BaseRenderer):
    media_type = "text/csv"
    format = "csv"

    def render(self, data: Rows, *args: Any, **kwargs: Any) -> bytes:
        return "".join(csv_lines(data)).encode()


class GeoJSONRenderer(JSONRenderer):
    media_type = "application/geo+json"
    format = "geojson"

    def render(self, data: Iterable[Mapping[str, object]], *args: Any, **kwargs: Any) -> bytes:
        features = b",".join(map(super().render, data))
        return b'{"type":"FeatureCollection","features":[%b]}' % features


def csv_response(name: str, rows: Rows) -> Response:
    return Response(rows, headers={"Content-Disposition": f'attachment; filename="{name}.csv"'})


def csv_rows(
    columns: Sequence[str], items: Iterable[Mapping[str, object]], cells: str | None = None
) -> Iterator[Sequence[str | float]]:
    """Yield the headings, and then a row for each item, with one of the kinds of `CELLS`."""
    yield columns
    cell = CELLS[cells or "json"]
    yield from ([cell(item[name]) for name in columns] for item in items)
