"""Telling what is the same for every visitor from what may be one person's."""

from django.conf import settings
from django.contrib.messages import get_messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest
from django.http.response import HttpResponseBase


def is_anonymous(request: HttpRequest) -> bool:
    """It brings no token, no session and no message. One that is not valid counts all the same."""
    return not (
        "HTTP_AUTHORIZATION" in request.META
        or settings.SESSION_COOKIE_NAME in request.COOKIES
        or CookieStorage.cookie_name in request.COOKIES
    )


def is_impersonal(request: HttpRequest, response: HttpResponseBase) -> bool:
    """Django sets a cookie on every response that holds a CSRF token or leaves a message."""
    if not is_anonymous(request) or response.cookies:
        return False
    user = getattr(request, "user", None)
    shows_message = getattr(get_messages(request), "used", False)
    return not shows_message and (user is None or user.is_anonymous)
