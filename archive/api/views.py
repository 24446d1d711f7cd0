"""The API's root, its schema, and the page that shows the schema."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from rest_framework.renderers import TemplateHTMLRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from sources.api.base.parameters import Parameter
from sources.api.base.views import BaseViewSet


@cache
def get_schema() -> dict[str, Any]:
    return dict(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]


class RootView(BaseViewSet):
    """The URL of everything in the API."""

    url_names: Mapping[str, str] = {}

    @extend_schema(responses=dict[str, str])
    def retrieve(self, request: Request) -> Response:
        names = self.url_names.items()
        return Response({key: reverse(f"api:{name}", request=request) for key, name in names})


class SchemaView(BaseViewSet):
    """This description, as OpenAPI 3.1."""

    @extend_schema(responses=dict)
    def retrieve(self, request: Request) -> Response:
        return Response(get_schema())


# Swagger UI's icons are data URLs.
@method_decorator(csp_update({"img-src": ["'self'", "data:"]}), name="retrieve")
class DocsView(BaseViewSet):
    """This description, as a page."""

    renderer_classes = [TemplateHTMLRenderer]

    def get_query_parameters(self) -> dict[str, Parameter]:
        return {}

    @extend_schema(responses=str)
    def retrieve(self, request: Request) -> Response:
        return Response({}, template_name="archive/api_docs.html")


@csrf_exempt
def no_such_endpoint(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"detail": "There is nothing at this address. See /api/v1/."}, status=404)
