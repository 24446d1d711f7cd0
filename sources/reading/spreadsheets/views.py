"""Giving a view's tables in place of its page."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.views import View

from sources.reading.spreadsheets.layouts import LAYOUTS, record_sheet
from sources.reading.spreadsheets.workbook import Sheet, wants_workbook, workbook_response
from sources.records.documents import parts_of
from sources.records.record import Record


class WorkbookMixin(View):
    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if wants_workbook(request):
            return workbook_response(request, self.get_sheets())
        return super().get(request, *args, **kwargs)  # type: ignore[misc, no-any-return]

    def get_sheets(self) -> Iterator[Sheet]:
        """Yield the page's tables, with the rows of all its pages."""
        raise NotImplementedError


def part_sheets(records: QuerySet[Any]) -> Iterator[Sheet]:
    """Yield a sheet for each kind of part that these records have, such as their names."""
    model: type[Record] = records.model
    for part in parts_of(model).values():
        rows = part.objects.filter(**{f"{part.owner_field()}__in": records.values("pk")})
        if part in LAYOUTS and rows.public().exists():
            yield record_sheet(rows.order_by(str(part.owner_field()), "position"))
