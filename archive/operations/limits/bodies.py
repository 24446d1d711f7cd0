"""How long a request's body may be, decided from its headers alone.

The server receives a whole body before Django sees it, and cannot wait for the database meanwhile.
So whoever has signed in carries a signed cookie, which allows a long body and nothing else.
"""

from django.conf import settings
from django.core.signing import BadSignature, TimestampSigner
from django.http import HttpRequest, parse_cookie
from django.http.response import HttpResponseBase

from archive.middleware import Answer
from sources.media.formats import MB, MOST_BYTES

#: Above the limit on a form or on JSON, so that a near miss is refused by its own page.
ORDINARY = 2 * MB
#: The largest file, with room for the rest of its form.
UPLOAD = MOST_BYTES + 50 * MB
DESK = "/desk/"
COOKIE = "uploads"


def most_bytes(path: str, cookies: str) -> int:
    if not path.startswith(DESK):
        return ORDINARY
    try:
        signed = parse_cookie(cookies).get(COOKIE, "")
        TimestampSigner(salt=COOKIE).unsign(signed, settings.SESSION_COOKIE_AGE)
    except BadSignature:
        return ORDINARY
    return UPLOAD


def allow_uploads(get_response: Answer) -> Answer:
    def answer(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if request.path.startswith((DESK, "/admin/login/")) and request.user.is_staff:
            response.set_cookie(
                COOKIE,
                TimestampSigner(salt=COOKIE).sign("allowed"),
                max_age=settings.SESSION_COOKIE_AGE,
                path=DESK,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return answer
