"""The viewset that reads one kind of record."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic

from django.http import Http404
from rest_framework import exceptions, status
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from sources.api.base.etags import ETag
from sources.api.base.filters import order_portably
from sources.api.base.parameters import OrderingParameter, Parameter
from sources.api.base.renderers import CSVRenderer, GeoJSONRenderer
from sources.api.base.serializers import RecordT
from sources.api.base.views import BaseViewSet, Data
from sources.models import Region
from sources.places.gazetteer import Gazetteer
from sources.reading.views.generic import moved_url
from sources.records.queries.scope import ScopedQuerySet
from sources.records.record import SLUG, Record
from sources.records.slugs import MovedError, get_public_record

#: The `list_renderer_classes` for regions, and for records that have a `region`.
WITH_GEOJSON = (JSONRenderer, CSVRenderer, GeoJSONRenderer)


class ReadOnlyRecordViewSet(BaseViewSet, Generic[RecordT]):
    #: `get_queryset` narrows it to the public scope.
    queryset: ScopedQuerySet[RecordT]
    #: Every optional relation that the serializer shows. One left out would be read unscoped.
    relations: ClassVar[tuple[str, ...]] = ()
    #: The names that `?ordering=` takes besides `slug`, each with its lookup.
    ordering_fields: ClassVar[Mapping[str, str]] = {}
    lookup_field = "slug"
    lookup_value_regex = SLUG

    @property
    def model(self) -> type[RecordT]:
        return self.queryset.model

    def get_query_parameters(self) -> dict[str, Parameter]:
        parameters = super().get_query_parameters()
        if self.action == "list":
            return {
                "ordering": OrderingParameter({"slug": "slug", **self.ordering_fields})
            } | parameters
        return parameters

    def get_queryset(self) -> ScopedQuerySet[RecordT]:
        if self.include_hidden:
            return self.queryset.loaded(*self.relations)
        return self.queryset.linked(*self.relations)

    def get_object(self) -> RecordT:
        record: RecordT = get_public_record(self.get_queryset(), self.kwargs["slug"])
        return record

    def get_etag(self, record: RecordT, data: Data) -> ETag:
        return ETag.of(record, data)

    def get_record_response(self, record: RecordT, code: int = status.HTTP_200_OK) -> Response:
        (data,) = self.serialize([record])
        return Response(data, code, headers={"ETag": str(self.get_etag(record, data))})

    def get_file_response(self, items: Iterable[tuple[RecordT, Data]]) -> Response:
        if self.requested_format != "geojson":
            return super().get_file_response(items)
        gazetteer = Gazetteer()
        return Response(_feature(data, _locate(record, gazetteer)) for record, data in items)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, MovedError):
            is_read = self.request.method in ("GET", "HEAD")
            return Response(
                {"detail": f"This record's slug is now {exc.slug}."},
                status.HTTP_301_MOVED_PERMANENTLY
                if is_read
                else status.HTTP_308_PERMANENT_REDIRECT,
                headers={"Location": moved_url(self.request, exc)},
            )
        if isinstance(exc, Http404):
            exc = exceptions.NotFound(f"There is no such {self.model._meta.verbose_name}.")
        return super().handle_exception(exc)

    def list(self, request: Request) -> Response:
        queryset = self.filter_queryset(self.get_queryset())
        return self.get_list_response(order_portably(queryset, self.query["ordering"]))

    def retrieve(self, request: Request, slug: str) -> Response:
        return self.get_record_response(self.get_object())


def _locate(record: Record, gazetteer: Gazetteer) -> Region | None:
    """Return the region whose coordinates the record takes. A region has only its own."""
    if isinstance(record, Region):
        return None if record.latitude is None else record
    return gazetteer.located(record.serializable_value("region"))


def _feature(data: Data, region: Region | None) -> Data:
    return {
        "type": "Feature",
        "id": data["slug"],
        "geometry": region
        and {"type": "Point", "coordinates": [region.longitude, region.latitude]},
        "properties": data,
        "located_at": region and region.slug,
    }
