"""gzip compression for text responses that hold no secrets."""

import re

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from archive.caching.visitors import is_impersonal

_TEXT = re.compile(r"text/|application/([\w.-]+\+)?(json|xml)\b")
_GZIP_REFUSED = re.compile(r"\bgzip\s*;\s*q=0(\.0*)?\s*(,|$)", re.IGNORECASE)


class CompressionMiddleware(GZipMiddleware):
    """Compress only impersonal responses, since compressed length can leak a secret (BREACH).

    Streaming responses are skipped: gzip would break a file's ranges and buffer a progress page.
    """

    #: Django pads at random against BREACH, which would give the same page a new ETag each time.
    max_random_bytes = 0

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if (
            response.streaming
            or not _TEXT.match(response.get("Content-Type", ""))
            or _GZIP_REFUSED.search(request.META.get("HTTP_ACCEPT_ENCODING", ""))
            or not is_impersonal(request, response)
        ):
            return response
        return super().process_response(request, response)
