"""gzip, for text that holds no secret."""

import re

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from archive.caching.visitors import is_impersonal

_TEXT = re.compile(r"text/|application/([\w.-]+\+)?(json|xml)\b")
_GZIP_REFUSED = re.compile(r"\bgzip\s*;\s*q=0(\.0*)?\s*(,|$)", re.IGNORECASE)


class CompressionMiddleware(GZipMiddleware):
    """The length of a compressed response can betray a secret in it (BREACH), so none has one.

    A stream is left alone: it is a file, whose ranges count its own bytes, or a page of progress,
    which gzip would hold back.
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
