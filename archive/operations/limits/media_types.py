"""Refusing an `Accept` or `Content-Type` header that Django would be slow to parse, or fail on."""

import json
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.utils.http import parse_header_parameters

#: Django parses their parameters in quadratic time.
MAX_HEADER_LENGTH = 2_000


def check_media_types(application: WSGIApplication) -> WSGIApplication:
    """WSGI middleware, since Django parses `Content-Type` before any of its own middleware runs."""

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        content_type = environ.get("CONTENT_TYPE", "")
        if max(len(content_type), len(environ.get("HTTP_ACCEPT", ""))) > MAX_HEADER_LENGTH:
            message = (
                f"Accept and Content-Type may each have at most {MAX_HEADER_LENGTH:,} characters."
            )
        elif not _can_be_parsed(content_type):
            message = "The Content-Type header cannot be read."
        else:
            return application(environ, start_response)
        start_response("400 Bad Request", [("Content-Type", "application/json")])
        return [json.dumps({"detail": message}).encode()]

    return middleware


def _can_be_parsed(content_type: str) -> bool:
    try:
        parse_header_parameters(content_type)
    except (ValueError, LookupError):
        return False
    return True
