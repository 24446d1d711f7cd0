"""Limits on a request's URL and text, checked before any library works on them."""

from collections.abc import Callable
from contextlib import suppress

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, QueryDict
from django.http.response import HttpResponseBase

from archive.error_views import error_response
from archive.middleware import GetResponse
from sources.records.untrusted.combining_marks import check_combining_marks

MAX_URL_LENGTH = 32_000


class InputLimitMiddleware:
    """Checks the URL and form fields. A JSON body is checked where it is parsed, in `read_json`."""

    def __init__(self, get_response: GetResponse) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if len(request.path) + len(request.META.get("QUERY_STRING", "")) > MAX_URL_LENGTH:
            return error_response(
                request, 400, f"An address may have at most {MAX_URL_LENGTH:,} characters."
            )
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: Callable[..., object], *args: object
    ) -> HttpResponse | None:
        texts = [request.path]
        # A request with too much in it is left for the view to refuse.
        with suppress(RequestDataTooBig, TooManyFieldsSent):
            texts += _texts_in(request.GET)
            # A CSRF-exempt view reads its own body. Any other's form has been parsed already.
            if not getattr(view, "csrf_exempt", False):
                texts += _texts_in(request.POST)
        try:
            check_combining_marks("\n".join(texts))
        except ValueError as error:
            return error_response(request, 400, f"The text that was sent cannot be used. {error}")
        return None


def _texts_in(fields: QueryDict) -> list[str]:
    return [text for name, values in fields.lists() for text in (name, *values)]
