"""CORS for the API: a page on any other site may read it, with no token and no cookie."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.cache import patch_cache_control

from archive.middleware import GetResponse

READ_METHODS = ("GET", "HEAD")
EXPOSED_HEADERS = "Content-Disposition, ETag, Link, Retry-After"


def cors_middleware(get_response: GetResponse) -> GetResponse:
    """List it before the middleware that makes a 304 or a redirect, so that it sees those too."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith("/api/"):
            return get_response(request)
        if request.method in READ_METHODS:
            # If-Match is for writes. On a read, Django would give a 412 with no cause.
            request.META.pop("HTTP_IF_MATCH", None)
        response = get_response(request)
        patch_cache_control(response, no_cache=True)
        preflight_method = request.headers.get("Access-Control-Request-Method")
        if request.method in READ_METHODS:
            response["Access-Control-Allow-Origin"] = "*"
            response["Access-Control-Expose-Headers"] = EXPOSED_HEADERS
        elif request.method == "OPTIONS" and preflight_method in READ_METHODS:
            response["Access-Control-Allow-Origin"] = "*"
            response["Access-Control-Allow-Methods"] = ", ".join(READ_METHODS)
            # Not Authorization: a browser would remember that, and then send it with a POST.
            response["Access-Control-Allow-Headers"] = "Content-Type, If-None-Match"
        return response

    return middleware
