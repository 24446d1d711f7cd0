"""The API's root, its schema, and the page that shows the schema."""

from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from sources.api.base.parameters import Filter
from sources.api.base.schemas import ANYTHING, TEXT, map_of
from sources.api.base.views import Endpoint


class Root(Endpoint):
    """The address of everything in the API."""

    gives = map_of(TEXT)
    routes: dict[str, str] = {}

    def index(self, request: Request) -> Response:
        routes = self.routes.items()
        return Response({name: reverse(f"api:{route}", request=request) for name, route in routes})


class Schema(Endpoint):
    """This description, as OpenAPI 3.1."""

    gives = map_of(ANYTHING)

    def read(self, request: Request) -> Response:
        # Nothing else needs the generator, which would slow every start.
        from archive.api.openapi import description

        return Response(description())


class Docs(Endpoint):
    """This description, as a page."""

    gives = TEXT

    def formats(self) -> tuple[str, ...]:
        return ("html",)

    def filters_taken(self) -> list[Filter]:
        return []

    def read(self, request: Request) -> HttpResponseBase:
        return _docs_page(request._request)


# Swagger UI's icons are data addresses.
@csp_update({"img-src": ["'self'", "data:"]})
def _docs_page(request: HttpRequest) -> HttpResponse:
    return render(request, "archive/api_docs.html")


@csrf_exempt
def no_such_endpoint(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"detail": "There is nothing at this address. See /api/v1/."}, status=404)
