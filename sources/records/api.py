"""What every collection of the API shares."""

from hashlib import sha256
from typing import Any, ClassVar

import django_filters
from django.http import Http404
from rest_framework import exceptions, serializers, status, viewsets
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from sources.records.addresses import GoneError, MovedError, find
from sources.records.record import SLUG, Record
from sources.records.views import moved_address

PAGING = ("page", "page_size", "format")


class SlugLink(serializers.SlugRelatedField[Any]):
    def __init__(self, **options: Any) -> None:
        reading = {name: options[name] for name in ("source", "allow_null") if name in options}
        super().__init__(slug_field="slug", read_only=True, **reading)


class PartSerializer(serializers.ModelSerializer[Any]):
    serializer_related_field = SlugLink


class CitationSerializer(serializers.Serializer[Any]):
    passage = SlugLink()
    source = SlugLink(source="passage.source")  # type: ignore[assignment]
    locator = serializers.CharField(source="passage.locator")
    stance = serializers.CharField()
    informants = SlugLink(many=True)
    knowledge = serializers.CharField()


class RecordSerializer(PartSerializer):
    """Adds what every record has to the `fields` that a subclass names."""

    url = serializers.SerializerMethodField()

    def get_field_names(self, declared_fields: Any, info: Any) -> list[str]:
        return ["slug", "url", *self.Meta.fields, "review", "version"]

    def get_url(self, record: Record) -> str:
        name = f"api:{record.collection}-detail"
        return reverse(name, args=[record.slug], request=self.context["request"])


class Collection(viewsets.ReadOnlyModelViewSet[Any]):
    """`filters` names the links, choices and flags that a query may test."""

    model: ClassVar[type[Record]]
    links: ClassVar[tuple[str, ...]] = ()
    filters: ClassVar[tuple[str, ...]] = ()
    filterset_class: ClassVar[type[django_filters.FilterSet]]
    lookup_field = "slug"
    lookup_value_regex = SLUG

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        tests = {name: _filter(cls.model, name) for name in cls.filters}
        cls.filterset_class = type("Filters", (django_filters.FilterSet,), tests)

    def get_queryset(self) -> Any:
        return self.model.objects.linked(*self.links)

    def get_object(self) -> Any:
        return find(self.get_queryset(), self.kwargs["slug"])

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        """What the serializer needs beside these records, loaded once for them all."""
        return {}

    def get_serializer(self, shown: Any = None, **options: Any) -> Any:
        records = list(shown) if options.get("many") else [shown]
        context = {**self.get_serializer_context(), **self.context_for(records)}
        return super().get_serializer(shown, context=context, **options)

    def filter_queryset(self, queryset: Any) -> Any:
        check_query(self.request, self.filters, PAGING)
        return super().filter_queryset(queryset)

    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        response = super().retrieve(request, *args, **kwargs)
        # The reply also shows linked records, which can change while this one's version stands.
        content = sha256(repr(response.data).encode()).hexdigest()[:16]
        response["ETag"] = f'"{response.data["version"]}-{content}"'
        return response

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
        if isinstance(exc, GoneError):
            return Response({"detail": "This record has been withdrawn."}, status.HTTP_410_GONE)
        if isinstance(exc, Http404):
            exc = exceptions.NotFound(f"There is no such {self.model._meta.verbose_name}.")
        return super().handle_exception(exc)


def check_query(
    request: Request,
    filters: tuple[str, ...],
    others: tuple[str, ...],
    may_be_empty: tuple[str, ...] = (),
) -> None:
    for name in request.query_params:
        if name not in filters and name not in others:
            known = ", ".join(filters) or "none"
            raise exceptions.ParseError(f"There is no filter “{name}”. The filters are: {known}.")
        given = request.query_params.getlist(name)
        if len(given) > 1 or not (given[0] or name in may_be_empty):
            raise exceptions.ParseError(f"Give “{name}” exactly one value.")


def _filter(model: Any, name: str) -> django_filters.Filter:
    field = model._meta.get_field(name)
    if field.is_relation:
        return django_filters.ModelChoiceFilter(
            name,
            queryset=field.related_model.objects.public(),
            to_field_name="slug",
            error_messages={"invalid_choice": "There is no record with this slug."},
        )
    if field.choices:
        return django_filters.ChoiceFilter(name, choices=field.flatchoices)
    return django_filters.TypedChoiceFilter(
        name, choices=[("true", "true"), ("false", "false")], coerce=lambda word: word == "true"
    )
