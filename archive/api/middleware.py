"""A page on any other site may read the API, with no token and no cookie."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.cache import patch_cache_control

from archive.middleware import Answer

READS = ("GET", "HEAD")
EXPOSED = "Content-Disposition, ETag, Link, Retry-After"


def open_to_read(get_response: Answer) -> Answer:
    """It stands outside the middleware that makes a 304 or a redirect, to reach those too."""

    def answer(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith("/api/"):
            return get_response(request)
        if request.method in READS:
            # It is for writes. Django would compare the whole tag, and refuse with no cause.
            request.META.pop("HTTP_IF_MATCH", None)
        response = get_response(request)
        patch_cache_control(response, no_cache=True)
        wanted = request.headers.get("Access-Control-Request-Method")
        if request.method in READS:
            response["Access-Control-Allow-Origin"] = "*"
            response["Access-Control-Expose-Headers"] = EXPOSED
        elif request.method == "OPTIONS" and wanted in READS:
            response["Access-Control-Allow-Origin"] = "*"
            response["Access-Control-Allow-Methods"] = ", ".join(READS)
            # Not Authorization: a browser would remember that, and then send it with a POST.
            response["Access-Control-Allow-Headers"] = "Content-Type, If-None-Match"
        return response

    return answer
