"""Rate-limiting middleware. An ordinary read is not counted."""

from contextlib import suppress

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from archive.error_views import error_response
from archive.middleware import GetResponse
from archive.operations.limits.counters import Count, Tally
from archive.operations.limits.proxies import client_of, is_local
from archive.operations.limits.quotas import LIMITS
from sources.api.base.renderers import CSVRenderer, GeoJSONRenderer
from sources.reading.spreadsheets import workbook

ROUTES = {
    "play": """variants-play api:variants-play api:variants-evaluate api:variants-odds
        lab-odds-game""",
    "lab": "lab-quick lab-choices api:lab-quick-list api:lab-choices-list",
    "dataset": "data-cldf",
    "download": "files-original files-copy passages-clip release-cldf",
}
KINDS = {route: kind for kind, routes in ROUTES.items() for route in routes.split()}
FILE_TYPES = {each.format: each.media_type for each in (CSVRenderer, GeoJSONRenderer)}


class RateLimitMiddleware:
    def __init__(self, get_response: GetResponse) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if "HTTP_AUTHORIZATION" not in request.META or not _applies("token", request):
            return self.get_response(request)
        # Checked before the view, or a right guess would stand out among the 429s.
        failures = Tally("token", client_of(request))
        if (count := failures.so_far()).used >= get_limit("token"):
            return too_many_requests(request, "token", count)
        response = self.get_response(request)
        if response.status_code == 401:
            failures.add(LIMITS["token"].seconds)
        return response

    def process_view(self, request: HttpRequest, *args: object) -> HttpResponse | None:
        if (kind := _kind_of(request)) and _applies(kind, request):
            count = Tally(kind, client_of(request)).add(LIMITS[kind].seconds)
            if count.used > get_limit(kind):
                return too_many_requests(request, kind, count)
        return None


def get_limit(kind: str) -> int:
    """Return the limit on this kind of request, or 0 if it is off."""
    return int(settings.LIMITS.get(kind, LIMITS[kind].most))


def too_many_requests(request: HttpRequest, kind: str, count: Count) -> HttpResponse:
    wait = count.seconds_left
    number, unit = (wait, "second") if wait < 120 else (-(-wait // 60), "minute")
    message = (
        f"There have been too many {LIMITS[kind].counts} from your network. "
        f"Try again in {number} {unit}{'s' * (number != 1)}."
    )
    return error_response(request, 429, message, retry_after=wait, note=f"over the limit “{kind}”")


def _applies(kind: str, request: HttpRequest) -> bool:
    return bool(get_limit(kind)) and (kind in settings.LIMITS or not is_local(request))


def _kind_of(request: HttpRequest) -> str | None:
    route = request.resolver_match.view_name if request.resolver_match else ""
    if route in KINDS:
        return KINDS[route]
    if request.method not in ("GET", "HEAD", "OPTIONS"):
        return "mail" if route == "password-forgotten" else "write"
    return "export" if _requests_file(request, route) else None


def _requests_file(request: HttpRequest, route: str) -> bool:
    is_api_list = route.startswith("api:") and route.endswith("-list")
    formats = FILE_TYPES if is_api_list else [workbook.FORMAT]
    # A URL with too many fields is left for the view to refuse.
    with suppress(TooManyFieldsSent):
        if any(value.strip() in formats for value in request.GET.getlist("format")):
            return True
    if not is_api_list:
        return False
    if request.META.get("HTTP_ACCEPT", "*/*") in ("*/*", "application/json"):
        return False
    try:
        offered = ["application/json", *FILE_TYPES.values()]
        return request.get_preferred_type(offered) in FILE_TYPES.values()
    except ValueError:
        return False
