"""The limit on a request body's length, decided from its headers alone.

The server receives a whole body before Django sees it, and cannot query the database meanwhile. So
a signed-in user carries a signed cookie, which allows a long body and nothing else. A token's
holder gets it from any response of the API's `files/`.
"""

from django.conf import settings
from django.core.signing import BadSignature, TimestampSigner
from django.http import HttpRequest, parse_cookie
from django.http.response import HttpResponseBase

from archive.middleware import GetResponse
from sources.media.formats import MAX_FILE_BYTES, MB

#: Above the limit on a form or on JSON, so that the view can report a near miss.
DEFAULT_LIMIT = 2 * MB
#: The largest file, with room for the rest of its form.
UPLOAD_LIMIT = MAX_FILE_BYTES + 50 * MB
DESK_PATH = "/desk/"
API_FILES_PATH = "/api/v1/files/"
COOKIE = "uploads"


def max_body_bytes(path: str, cookies: str) -> int:
    if not (path.startswith(DESK_PATH) or path == API_FILES_PATH):
        return DEFAULT_LIMIT
    try:
        signed = parse_cookie(cookies).get(COOKIE, "")
        TimestampSigner(salt=COOKIE).unsign(signed, settings.SESSION_COOKIE_AGE)
    except BadSignature:
        return DEFAULT_LIMIT
    return UPLOAD_LIMIT


def upload_cookie_middleware(get_response: GetResponse) -> GetResponse:
    """Middleware that gives staff the cookie."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if path := _path_for_uploads(request):
            response.set_cookie(
                COOKIE,
                TimestampSigner(salt=COOKIE).sign("allowed"),
                max_age=settings.SESSION_COOKIE_AGE,
                path=path,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def _path_for_uploads(request: HttpRequest) -> str:
    if request.path.startswith((DESK_PATH, "/admin/login/")) and request.user.is_staff:
        return DESK_PATH
    has_token = request.path.startswith(API_FILES_PATH) and getattr(request, "auth", None)
    return API_FILES_PATH if has_token and request.user.is_staff else ""
