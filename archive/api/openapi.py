"""What the OpenAPI schema says of every operation: parameters, headers, formats and errors."""

from typing import Any

from drf_spectacular import openapi
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework import serializers

from archive.api.request_serializers import get_request_serializer
from sources.api.base.renderers import CSVRenderer, GeoJSONRenderer
from sources.api.base.serializers import StringsField
from sources.api.base.views import BaseViewSet
from sources.api.base.viewsets import ReadOnlyRecordViewSet
from sources.api.base.writing import IGNORED_HEADER, WRITE_ACTIONS, RecordViewSet
from sources.api.proposal_serializers import ProposalSerializer

Schema = dict[str, Any]

DESCRIPTIONS = {
    301: "A former slug. `Location` has the present URL.",
    304: "The response that you hold is still true.",
    308: "A former slug. Send the same request to `Location`.",
    400: "Something in the query or the body is not known, or is not valid.",
    401: "The token is not valid, or one is needed.",
    403: "The token's owner may not do this.",
    404: "There is no such record or page.",
    409: "The write would stop a public game. `confirm=true` goes ahead.",
    410: "It was public, and has been withdrawn or deleted.",
    412: "The record has changed since that ETag was read.",
    413: "The body is too long to be read at all.",
    428: "There is no `If-Match` header.",
    429: "Your address is over a limit. Try again after `Retry-After` seconds.",
    503: "The database is busy. Try again after `Retry-After` seconds.",
}
ERROR_HEADERS = {301: "Location", 308: "Location", 429: "Retry-After", 503: "Retry-After"}


def _header(name: str, description: str = "", **kwargs: Any) -> OpenApiParameter:
    return OpenApiParameter(name, str, OpenApiParameter.HEADER, description=description, **kwargs)


IF_MATCH = _header("If-Match", "The record's ETag, with its quotation marks.", required=True)
IF_NONE_MATCH = _header("If-None-Match", "The ETag of a response that you hold.")
ETAG = _header("ETag", required=True, response=[200, 201])
WARNING = _header("Vaza-Warning", "A hidden name may now be in public prose.", response=[200, 201])
IGNORED = _header(
    IGNORED_HEADER,
    "The computed fields that came back with another value, and were passed over.",
    response=[200, 201, 202],
)
UPLOADS = OpenApiParameter(
    "uploads",
    str,
    OpenApiParameter.COOKIE,
    description="Needed for a body of 2 MB or more. A `GET` of this address with a token sets it.",
)
CREATED_AT = _header("Location", required=True, response=[200, 201, 202])
PROPOSED_AT = _header("Location", required=True, response=[202])


class ErrorSerializer(serializers.Serializer[object]):
    detail = serializers.CharField(help_text="The cause, in words.")
    fields = serializers.DictField(  # type: ignore[assignment]
        child=StringsField(), required=False, help_text="For a write: each field's errors."
    )
    stops = StringsField(required=False, help_text="For a 409: the variants that it would stop.")
    rules = StringsField(required=False, help_text="For play and evaluate: the rules at fault.")
    move = serializers.CharField(required=False, help_text="The move that was refused.")
    index = serializers.IntegerField(required=False, help_text="Its place in `moves`.")


class AutoSchema(openapi.AutoSchema):
    view: BaseViewSet  # type: ignore[override]

    @property
    def is_record_write(self) -> bool:
        return isinstance(self.view, RecordViewSet) and self.view.action in WRITE_ACTIONS

    @property
    def is_upload(self) -> bool:
        return self.view.action == "create" and bool(getattr(self.view, "upload_field", ""))

    def get_tags(self) -> list[str]:
        return super().get_tags() or ["root"]

    def get_auth(self) -> list[Schema]:
        return [{"token": []}] if self.view.get_permissions() else [{}, {"token": []}]

    def map_parsers(self) -> list[str]:
        return ["multipart/form-data" if self.is_upload else "application/json"]

    def get_filter_backends(self) -> list[Any]:
        """Filters are described below, with the other query parameters."""
        return []

    def get_override_parameters(self) -> list[Any]:
        view = self.view
        parameters = [
            OpenApiParameter(
                name, dict(f.schema), required=f.required, description=str(f.help_text)
            )
            for name, f in (view.get_filter_parameters() | view.get_query_parameters()).items()
        ]
        if self.method == "GET":
            parameters += [IF_NONE_MATCH, ETAG]
        if self.is_record_write:
            parameters += [ETAG, WARNING, *([IF_MATCH, PROPOSED_AT] if view.detail else [])]
            parameters += [IGNORED] if view.action != "destroy" else []
        parameters += [UPLOADS] if self.is_upload else [WARNING] if view.action == "accept" else []
        return [*parameters, CREATED_AT] if view.action == "create" else parameters

    def get_request_serializer(self) -> Any:
        view = self.view
        if not isinstance(view, RecordViewSet):
            return super().get_request_serializer()
        return get_request_serializer(type(view), is_new=view.action == "create")

    def get_response_serializers(self) -> Any:
        serializer = super().get_response_serializers()
        if not self.is_record_write:
            return serializer
        code, response = {
            "create": (201, OpenApiResponse(serializer, "The new record.")),
            "destroy": (204, OpenApiResponse(None, "It is deleted.")),
        }.get(self.view.action, (200, OpenApiResponse(serializer, "The record as it now stands.")))
        proposal = OpenApiResponse(
            ProposalSerializer, "A curator's change, which awaits an editor."
        )
        return {code: response, 202: proposal}

    def get_operation(self, *args: Any, **kwargs: Any) -> Schema | None:
        if operation := super().get_operation(*args, **kwargs):
            if (
                self.is_record_write or self.view.action == "accept"
            ) and "requestBody" in operation:
                operation["requestBody"]["required"] = True
            responses = operation["responses"]
            content = responses.get("200", {}).get("content", {})
            if CSVRenderer.media_type in content:
                content[CSVRenderer.media_type] = {"schema": {"type": "string"}}
            if GeoJSONRenderer.media_type in content:
                content[GeoJSONRenderer.media_type] = {"schema": self.get_geojson_schema()}
            responses |= {
                str(code): self.get_error_response(code) for code in self.get_error_codes()
            }
        return operation

    def get_error_codes(self) -> list[int]:
        view, is_get = self.view, self.method == "GET"
        parameters = view.get_query_parameters()
        is_record = isinstance(view, ReadOnlyRecordViewSet) and view.detail
        applies = {
            301: is_record and is_get,
            304: is_get,
            308: is_record and not is_get,
            403: view.get_permissions() or "scope" in parameters,
            404: view.detail or "page" in parameters,
            409: "confirm" in parameters,
            410: is_record,
            412: self.is_record_write and view.detail,
            413: not is_get,
            428: self.is_record_write and view.detail,
        }
        return [code for code in DESCRIPTIONS if applies.get(code, True)]

    def get_error_response(self, code: int) -> Schema:
        response: Schema = {"description": DESCRIPTIONS[code]}
        if code != 304:
            error = self.resolve_serializer(ErrorSerializer, "response").ref
            response["content"] = {"application/json": {"schema": error}}
        if header := ERROR_HEADERS.get(code):
            response["headers"] = {header: {"schema": {"type": "string"}, "required": True}}
        return response

    def get_geojson_schema(self) -> Schema:
        pair = {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}
        point = _object(
            type={"const": "Point"}, coordinates=pair | {"description": "Longitude, then latitude."}
        )
        feature = _object(
            type={"const": "Feature"},
            id={"type": "string"},
            geometry={"anyOf": [point, {"type": "null"}]},
            properties=self.resolve_serializer(self.get_response_serializers(), "response").ref,
            located_at={"type": ["string", "null"], "description": "Whose coordinates these are."},
        )
        return _object(
            type={"const": "FeatureCollection"}, features={"type": "array", "items": feature}
        )


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def postprocess_objects(result: Schema, **kwargs: Any) -> Schema:
    """Say that no object has unknown fields, and that a request needs no read-only field."""
    _tighten(result)
    for name, schema in result["components"]["schemas"].items():
        if name.endswith("Request") and "required" in schema:
            fields = schema["properties"]
            schema["required"] = [n for n in schema["required"] if not fields[n].get("readOnly")]
    return result


def _tighten(node: object) -> None:
    if isinstance(node, dict):
        if "properties" in node and "object" in node.get("type", ()):
            node.setdefault("additionalProperties", False)
        # Within a TypedDict, drf-spectacular writes OpenAPI 3.0's `nullable`.
        if node.pop("nullable", False):
            node["type"] = [node["type"], "null"]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            _tighten(child)
