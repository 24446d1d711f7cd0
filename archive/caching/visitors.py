"""Telling what is the same for every visitor from what may be one person's."""

from django.conf import settings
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
    """Django sets a cookie on every response that holds a CSRF token or shows a message."""
    user = getattr(request, "user", None)
    return is_anonymous(request) and not response.cookies and not (user and user.is_authenticated)
