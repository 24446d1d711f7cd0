"""Reading one kind of record."""

from collections.abc import Iterable
from typing import Any, ClassVar

from django.http import Http404, HttpResponse
from rest_framework import exceptions, status
from rest_framework.request import Request
from rest_framework.response import Response

from sources.api.base.downloads import geojson_reply
from sources.api.base.etags import Tag
from sources.api.base.ordering import ordered, ordering_filter
from sources.api.base.pagination import PAGING
from sources.api.base.parameters import Asked, Filter
from sources.api.base.views import Endpoint
from sources.api.filters import on_field
from sources.models import Region
from sources.places.gazetteer import Gazetteer
from sources.reading.views.generic import moved_address
from sources.records.record import SLUG, Record
from sources.records.slugs import MovedError, find


class Collection(Endpoint):
    model: ClassVar[type[Record]]
    #: Every optional link that the serializer shows.
    links: ClassVar[tuple[str, ...]] = ()
    #: A plain name stands for a link, a choice or a flag of the record.
    filters: ClassVar[tuple[str | Filter, ...]] = ()
    #: What a list may be ordered by besides its slugs, with the column behind each.
    orders: ClassVar[dict[str, str]] = {}
    #: Whether it has a `region`, or is one, and so can be had as GeoJSON.
    is_placed: ClassVar[bool] = False
    lookup_field = "slug"
    lookup_value_regex = SLUG
    #: Whether hidden records and links are in view.
    sees_all = False

    @classmethod
    def list_filters(cls) -> list[Filter]:
        named = (*cls.filters, "review")
        return [on_field(cls.model, each) if isinstance(each, str) else each for each in named]

    @classmethod
    def columns(cls) -> dict[str, str]:
        return {"slug": "slug", **cls.orders}

    def formats(self) -> tuple[str, ...]:
        return super().formats() + ("geojson",) * (self.is_placed and self.action == "list")

    def filters_taken(self) -> list[Filter]:
        if self.action != "list":
            return super().filters_taken()
        ordering = ordering_filter(self.columns())
        return [*self.list_filters(), ordering, *PAGING, *super().filters_taken()]

    def asked(self, name: str) -> Asked:
        return Asked(self.request.query_params, name, self.sees_all)

    @property
    def reader(self) -> Any:
        return self.request.user

    def get_queryset(self) -> Any:
        rows = self.model.objects
        return rows.loaded(*self.links) if self.sees_all else rows.linked(*self.links)

    def get_object(self) -> Any:
        return find(self.get_queryset(), self.kwargs["slug"])

    def filter_queryset(self, queryset: Any) -> Any:
        for each in self.list_filters():
            asked = self.asked(each.name)
            if each.shape.get("type") == "boolean":
                asked.flag()
            if each.narrow and asked.text:
                queryset = each.narrow(queryset, asked)
        return queryset

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        """What the serializer needs beside these records, loaded once for them all."""
        return {}

    def shown(self, records: list[Any]) -> list[Any]:
        context = {"request": self.request, **self.context_for(records)}
        return list(self.get_serializer_class()(records, many=True, context=context).data)

    def tag(self, record: Record, shown: dict[str, Any]) -> Tag:
        return Tag.of(record, shown)

    def reply(self, record: Record, code: int = status.HTTP_200_OK) -> Response:
        (shown,) = self.shown([record])
        return Response(shown, code, headers={"ETag": str(self.tag(record, shown))})

    def retrieve(self, request: Request, slug: str) -> Response:
        return self.reply(self.get_object())

    def file(self, pairs: Iterable[tuple[Any, Any]]) -> HttpResponse:
        if self.format != "geojson":
            return super().file(pairs)
        gazetteer = Gazetteer()
        return geojson_reply((item, _point(row, gazetteer)) for row, item in pairs)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, MovedError):
            address = moved_address(self.request._request, exc)
            reading = self.request.method in ("GET", "HEAD")
            return Response(
                {"detail": f"This record's slug is now {exc.slug}."},
                status.HTTP_301_MOVED_PERMANENTLY
                if reading
                else status.HTTP_308_PERMANENT_REDIRECT,
                headers={"Location": address},
            )
        if isinstance(exc, Http404):
            exc = exceptions.NotFound(f"There is no such {self.model._meta.verbose_name}.")
        return super().handle_exception(exc)

    # Last, since from here on its name hides the built-in one.
    def list(self, request: Request) -> HttpResponse:
        rows = self.filter_queryset(self.get_queryset())
        return self.listing(ordered(rows, self.asked("ordering"), self.columns()), self.shown)


def _point(row: Any, gazetteer: Gazetteer) -> Region | None:
    if isinstance(row, Region):
        return None if row.latitude is None else row
    return gazetteer.located(row.region_id)
