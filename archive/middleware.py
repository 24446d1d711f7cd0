from collections.abc import Callable

from django.http import HttpRequest, HttpResponsePermanentRedirect
from django.http.response import HttpResponseBase
from django.middleware import common
from django.utils.cache import patch_cache_control

GetResponse = Callable[[HttpRequest], HttpResponseBase]


class CommonMiddleware(common.CommonMiddleware):
    """Django's, except that a POST redirected to add a trailing slash stays a POST."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        response = super().process_response(request, response)
        if request.method == "POST" and isinstance(response, HttpResponsePermanentRedirect):
            response.status_code = 308
        return response


def no_cache_middleware(get_response: GetResponse) -> GetResponse:
    """Middleware that makes caches revalidate, since consent can be withdrawn at any moment."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        patch_cache_control(response, no_cache=True)
        return response

    return middleware
