"""Deciding whether a request or response could be specific to one person."""

from django.conf import settings
from django.contrib.messages import get_messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest
from django.http.response import HttpResponseBase


def is_anonymous(request: HttpRequest) -> bool:
    """Whether the request has no token, session or message cookie, not even an invalid one."""
    return not (
        "HTTP_AUTHORIZATION" in request.META
        or settings.SESSION_COOKIE_NAME in request.COOKIES
        or CookieStorage.cookie_name in request.COOKIES
    )


def is_impersonal(request: HttpRequest, response: HttpResponseBase) -> bool:
    """Whether the response is the same for everyone. A CSRF token or new message sets a cookie."""
    if not is_anonymous(request) or response.cookies:
        return False
    user = getattr(request, "user", None)
    shows_message = getattr(get_messages(request), "used", False)
    return not shows_message and (user is None or user.is_anonymous)
