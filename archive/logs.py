"""Logging each error response, with nothing in the line that could name a hidden informant."""

import logging
import time
import traceback
from typing import Any
from urllib.parse import quote

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import Resolver404, resolve

from archive.database.outages import exception_chain
from archive.middleware import GetResponse

#: Their messages are about code. Any other exception may quote a record, or user input.
SAFE_EXCEPTIONS = (ArithmeticError, AttributeError, ImportError, NameError, OSError, TypeError)
#: In any other route, a slug or key may have been made from a person's name.
SAFE_ROUTE_PREFIXES = ("variants-", "games-", "api:variants-", "api:games-", "lab-", "api:lab-")
_SAFE_URL_KWARGS = {"kind", "ending", "rendition", "side", "number", "version", "app_label"}
_NOTE, _ERROR = "vaza.note", "vaza.error"

logger = logging.getLogger(__name__)


def add_log_note(request: HttpRequest, note: str, error: BaseException | None = None) -> None:
    """Record why a request failed. The first cause is kept, since later ones follow from it."""
    for name, value in ((_NOTE, note), (_ERROR, error)):
        if value:
            request.META.setdefault(name, value)


def error_log_middleware(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        status = response.status_code
        if status >= 400 and status not in (404, 410):
            logger.log(
                logging.ERROR if status >= 500 else logging.WARNING,
                "%s %s %s for %s: %s",
                request.method,
                path_to_log(request.path_info),
                status,
                request.META.get("REMOTE_ADDR"),
                request.META.get(_NOTE, response.reason_phrase),
                exc_info=request.META.pop(_ERROR, None),
            )
        return response

    return middleware


def path_to_log(path: str) -> str:
    """The path with an asterisk for each part that could hold a person's name."""
    try:
        match = resolve(path)
    except Resolver404:
        match = None
    if match is None or match.url_name is None:
        first, slash, _ = path.removeprefix("/").partition("/")
        return f"/{quote(first[:40], errors='replace')}{slash and '/*'}"
    if not match.view_name.startswith(SAFE_ROUTE_PREFIXES):
        for name, value in match.kwargs.items():
            if name not in _SAFE_URL_KWARGS and value:
                path = "/*".join(path.rsplit(f"/{value}", 1))
    return quote(path, safe="/*", errors="replace")


class LogFormatter(logging.Formatter):
    converter = staticmethod(time.gmtime)

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%SZ")

    def formatException(self, ei: Any) -> str:  # noqa: N802
        if settings.DEBUG:
            return super().formatException(ei)
        return "\nwhich led to\n".join(map(_traceback_of, reversed([*exception_chain(ei[1])])))


def _traceback_of(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    message = f": {error}" if isinstance(error, SAFE_EXCEPTIONS) else ""
    return f"Traceback (most recent call last):\n{frames}{type(error).__qualname__}{message}"
