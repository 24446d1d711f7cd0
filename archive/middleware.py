import logging
from collections.abc import Callable

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect, JsonResponse
from django.http.response import HttpResponseBase
from django.middleware import common
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin

Answer = Callable[[HttpRequest], HttpResponseBase]

BUSY = "The archive’s database did not answer in time. Try again in a minute."

logger = logging.getLogger(__name__)


class CommonMiddleware(common.CommonMiddleware):
    """Django's, except that a POST sent on to the address with a last slash stays a POST."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        answer = super().process_response(request, response)
        if request.method == "POST" and isinstance(answer, HttpResponsePermanentRedirect):
            answer.status_code = 308
        return answer


def always_ask(get_response: Answer) -> Answer:
    """No cache may reuse a reply without asking, since consent can be withdrawn at any moment."""

    def answer(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        patch_cache_control(response, no_cache=True)
        return response

    return answer


class WhenBusy(MiddlewareMixin):
    """A database that is locked or out of reach is no fault of the request, and will pass."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError):
            return None
        logger.warning("The database did not answer: %s", error)
        later = {"Retry-After": "60"}
        if request.path.startswith("/api/"):
            return JsonResponse({"detail": BUSY}, status=503, headers=later)
        # With no request, the page asks the database nothing about its reader.
        return HttpResponse(render_to_string("503.html"), status=503, headers=later)
