"""The base of every viewset: strict query parameters, tokens, and lists as JSON or as files."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.cache import patch_vary_headers
from rest_framework import exceptions, status, viewsets
from rest_framework.permissions import BasePermission
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from sources.api.base.filters import FilterBackend
from sources.api.base.pagination import Pagination
from sources.api.base.parameters import ChoiceParameter, Parameter, clean_query, validate_names
from sources.api.base.renderers import CELLS, CSVRenderer, csv_response, csv_rows
from sources.records.roles import Author

MAX_FILE_ROWS = 10_000

#: One serialized object.
Data = dict[str, Any]


class HasRole(BasePermission):
    """Requires the token of a curator or an editor."""

    def has_permission(self, request: Request, view: APIView) -> bool:
        if not request.user.is_authenticated:
            raise exceptions.NotAuthenticated("This needs a header: Authorization: Token YOURS.")
        return bool(Author.of(request.user))


class BaseViewSet(viewsets.GenericViewSet[Any]):
    queryset: QuerySet[Any] | None = None
    filter_backends = [FilterBackend]
    pagination_class: type[Pagination] | None = Pagination
    list_renderer_classes: Sequence[type[BaseRenderer]] = [JSONRenderer, CSVRenderer]
    #: The actions that need a token.
    restricted_actions: tuple[str, ...] = ()
    #: Query parameters other than filters, paging and `format`. Their values are put in `query`.
    query_parameters: Mapping[str, Parameter] = {}
    #: Whether this request sees the records and relations that visitors cannot.
    include_hidden = False

    def get_renderers(self) -> list[BaseRenderer]:
        classes = self.list_renderer_classes if self.action == "list" else self.renderer_classes
        return [renderer() for renderer in classes]

    def get_permissions(self) -> list[BasePermission]:
        return [HasRole()] if self.action in self.restricted_actions else []

    def get_filter_parameters(self) -> dict[str, Parameter]:
        is_list = self.action == "list"
        filterset = FilterBackend().get_filterset_class(self, self.queryset) if is_list else None
        fields = {name: f.field for name, f in filterset.base_filters.items()} if filterset else {}
        return {name: field for name, field in fields.items() if isinstance(field, Parameter)}

    def get_query_parameters(self) -> dict[str, Parameter]:
        paging = Pagination.parameters if self.action == "list" and self.pagination_class else {}
        formats = [renderer.format for renderer in self.get_renderers()]
        format_ = ChoiceParameter(formats, help_text="Or send an Accept header.")
        cells = ChoiceParameter(CELLS, help_text="How a CSV writes lists and objects.")
        files = {"cells": cells} if paging and CSVRenderer.format in formats else {}
        return {**self.query_parameters, **paging, "format": format_, **files}

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.query: dict[str, Any] = {}
        if self.action not in (None, "metadata"):
            parameters = self.get_query_parameters()
            validate_names(request.query_params, self.get_filter_parameters() | parameters)
            self.query = clean_query(request.query_params, parameters)
            if self.query.get("cells") and self.requested_format != CSVRenderer.format:
                raise BadRequest("cells applies only to CSV.")

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Response:
        return Response(status=status.HTTP_204_NO_CONTENT)

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        if response.status_code != status.HTTP_200_OK:
            # An error is JSON, whichever format was requested.
            request.accepted_renderer = JSONRenderer()
            request.accepted_media_type = JSONRenderer.media_type
        response = super().finalize_response(request, response, *args, **kwargs)
        patch_vary_headers(response, ["Accept", "Authorization"])
        return response

    @property
    def author(self) -> Author:
        return Author.of(self.request.user)

    @property
    def requested_format(self) -> str:
        return self.request.accepted_renderer.format

    def serialize(self, objects: list[Any]) -> list[Data]:
        context = {**self.get_serializer_context(), **self.get_batch_context(objects)}
        return list(self.get_serializer(objects, many=True, context=context).data)

    def get_batch_context(self, objects: list[Any]) -> dict[str, object]:
        """Return more context for the serializer, loaded once for all the objects."""
        return {}

    def get_list_response(self, objects: Any) -> Response:
        """Respond with a page of anything that a `Paginator` takes. A file has all the pages."""
        has_paging = any(self.query[name] for name in Pagination.parameters)
        if self.requested_format != "json" and not has_paging:
            paginator = Paginator(objects, Pagination.max_page_size)
            if paginator.count > MAX_FILE_ROWS:
                raise BadRequest(
                    f"These are {paginator.count:,} rows, and a file holds {MAX_FILE_ROWS:,}. "
                    "Narrow the list, or ask for each page."
                )
            pages = map(list, paginator)
            return self.get_file_response(
                pair for page in pages for pair in zip(page, self.serialize(page), strict=True)
            )
        page = self.paginate_queryset(objects) or []
        paginated = self.get_paginated_response(self.serialize(page))
        if self.requested_format == "json":
            return paginated
        response = self.get_file_response(zip(page, paginated.data["results"], strict=True))
        if paginated.data["next"]:
            response["Link"] = f'<{paginated.data["next"]}>; rel="next"'
        return response

    def get_file_response(self, items: Iterable[tuple[Any, Data]]) -> Response:
        """Respond with a file, given each object with its serialized data."""
        columns = list(self.get_serializer().fields)  # type: ignore[attr-defined]
        rows = csv_rows(columns, (data for _, data in items), self.query["cells"])
        return csv_response(str(self.basename), rows)
