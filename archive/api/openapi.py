"""The OpenAPI description, made from the declarations by which each endpoint checks a request."""

from functools import cache
from typing import Any

from django.urls import include, path
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from rest_framework import serializers

from archive.api.bodies import body_of
from archive.api.responses import (
    ETAG,
    IF_MATCH,
    IF_NONE_MATCH,
    WARNING,
    features_of,
    page_of,
    reply,
    shared,
)
from sources.api.base.downloads import MEDIA_TYPES
from sources.api.base.errors import ERROR
from sources.api.base.schemas import ANYTHING, TEXT, Shape, meaning, or_null
from sources.api.base.serializers import SlugLink
from sources.api.base.viewsets import Collection
from sources.api.base.writing import WRITES
from sources.api.proposals import ProposalSerializer

VERBS = {
    "create": "Add one. An editor's is published and a curator's is a draft, unless it says.",
    "update": "Change one, giving at least its required fields. What is left out stays as it is.",
    "partial_update": "Change some of its fields.",
    "destroy": "Delete one that nothing links to.",
}


@cache
def description() -> dict[str, Any]:
    patterns = [path("api/v1/", include("archive.api.urls"))]
    return dict(Generator(patterns=patterns).get_schema(public=True))  # type: ignore[no-untyped-call]


class Generator(SchemaGenerator):
    def create_view(self, *args: Any, **kwargs: Any) -> Any:
        view = super().create_view(*args, **kwargs)  # type: ignore[no-untyped-call]
        view.schema = Operation()
        return view


class Operation(AutoSchema):
    view: Any

    def get_description(self) -> str:  # type: ignore[override]
        return VERBS[self.view.action] if self._is_write else super().get_description()

    def get_tags(self) -> list[str]:
        return super().get_tags() or ["root"]

    def get_auth(self) -> list[Any]:
        return [{"token": []}] if self.view.needs_token() else [{}, {"token": []}]

    def _get_parameters(self) -> list[Any]:
        view, parameters = self.view, list[Any]()
        if self._is_detail:
            shape = TEXT | {"pattern": f"^{view.lookup_value_regex}$"}
            name = view.lookup_field
            parameters.append({"name": name, "in": "path", "required": True, "schema": shape})
        for each in view.filters_taken():
            parameter = {"name": each.name, "in": "query", "required": each.required}
            filled = {"minLength": 1} if each.shape == TEXT and not each.may_be_empty else {}
            told = meaning(parameter, each.meaning) if each.meaning else parameter
            parameters.append(told | {"schema": each.shape | filled})
        if self.method == "GET":
            parameters.append(IF_NONE_MATCH)
        return [*parameters, IF_MATCH] if self._is_change else parameters

    def _get_request_body(self, direction: Any = "request") -> Any:
        view, shape = self.view, self.view.takes
        if self._is_write and view.action != "destroy":
            start = {"create": "New", "update": "Whole", "partial_update": "Changed"}[view.action]
            shape = self._named(start + view.model.__name__, body_of(view))
        needed = view.action in WRITES or "required" in (shape or ())
        return shape and {"required": needed, "content": {"application/json": {"schema": shape}}}

    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        view = self.view
        is_record = isinstance(view, Collection) and self._is_detail
        codes = {
            400: True,
            401: True,
            403: view.needs_token() or any(each.name == "scope" for each in view.filters_taken()),
            404: self._is_detail or self._is_paged,
            410: is_record,
            412: self._is_change,
            413: self.method != "GET",
            428: self._is_change,
            429: True,
            503: True,
            301: is_record and self.method == "GET",
            304: self.method == "GET",
            308: is_record and self.method != "GET",
        }
        error = self._named("Error", ERROR)
        replies = self._successes() | {code: shared(code, error) for code in codes if codes[code]}
        return {str(code): replies[code] for code in sorted(replies)}

    def _successes(self) -> dict[int, Any]:
        view = self.view
        shape = view.gives or self._shape_of(view.serializer_class)
        where = {"Location": {"schema": TEXT, "required": True}}
        if view.action == "create" and not self._is_write:
            job = {"application/json": shape}
            return {200: reply("It is done.", job, where), 202: reply("It is begun.", job, where)}
        if not self._is_write:
            whole = page_of(shape, view.beside_results) if self._is_paged else shape
            shapes = {"csv": TEXT, "geojson": features_of(shape)}
            content = {MEDIA_TYPES[name]: shapes.get(name, whole) for name in view.formats()}
            return {200: reply("The answer.", content, ETAG if self.method == "GET" else {})}
        record = {"application/json": shape}
        proposal = {"application/json": self._shape_of(ProposalSerializer)}
        waits = {202: reply("A curator's change, which waits for an editor.", proposal, where)}
        if view.action == "destroy":
            return waits | {204: reply("It is deleted.", {}, {})}
        if view.action == "create":
            return waits | {201: reply("The new record.", record, ETAG | WARNING | where)}
        return waits | {200: reply("The record as it now stands.", record, ETAG | WARNING)}

    @property
    def _is_detail(self) -> bool:
        return bool(self.view.detail)

    @property
    def _is_write(self) -> bool:
        return isinstance(self.view, Collection) and self.view.action in WRITES

    @property
    def _is_change(self) -> bool:
        return self._is_write and self._is_detail

    @property
    def _is_paged(self) -> bool:
        return self.view.action == "list" and self.view.pagination_class is not None

    def _is_list_view(self, serializer: Any = None) -> bool:
        return bool(self.view.action == "list")

    def _named(self, name: str, shape: Shape) -> Shape:
        component = ResolvedComponent(name, ResolvedComponent.SCHEMA, shape, name)  # type: ignore[no-untyped-call]
        self.registry.register_on_missing(component)
        return dict(component.ref)

    def _shape_of(self, serializer: Any) -> Shape:
        return dict(self.resolve_serializer(serializer(), "response").ref)

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        """A reply has every one of its fields, and no other."""
        shape = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        for field in shape["properties"].values():
            field.pop("readOnly", None)
            field.pop("x-spec-enum-id", None)
        return shape | {"required": list(shape["properties"]), "additionalProperties": False}

    def _map_serializer_field(
        self, field: Any, direction: Any, bypass_extensions: Any = False
    ) -> Any:
        if isinstance(field, SlugLink):
            return or_null(TEXT) if field.allow_null else dict(TEXT)
        if type(field) is serializers.JSONField:
            return dict(ANYTHING)
        return super()._map_serializer_field(field, direction, bypass_extensions)  # type: ignore[no-untyped-call]

    def _insert_field_validators(self, field: Any, schema: Any) -> None:
        """They are limits on what is written: a masked name can make a text longer."""
