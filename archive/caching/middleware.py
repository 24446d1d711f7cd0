"""Serving anonymous requests from memory, after one query shows that the data is unchanged."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import set_response_etag

from archive.caching.dependencies import untracked_reads
from archive.caching.routes import CACHED_ROUTES
from archive.caching.store import Entry, Generation, Key, ResponseStore
from archive.caching.visitors import is_anonymous, is_impersonal
from archive.database import data_version
from archive.middleware import GetResponse
from sources.records.dates import today
from sources.records.queries.memo import Memo, memo_from

#: The first two headers are in the cache key. A request with a token or session is not looked up.
_KNOWN_VARY = {"accept", "accept-encoding", "authorization", "cookie"}
_LOOKUP = "vaza.cache_lookup"


@dataclass(frozen=True)
class Lookup:
    generation: Generation
    key: Key
    is_hit: bool


class ResponseCacheMiddleware:
    """Cache responses. A hit replaces only the view, so all other middleware still runs."""

    def __init__(self, get_response: GetResponse) -> None:
        if settings.DEBUG:
            raise MiddlewareNotUsed("An edited template should show with no restart.")
        self.get_response = get_response
        self.store = ResponseStore()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        with untracked_reads() as untracked, memo_from(cache(self._memo)):
            response = self.get_response(request)
        lookup: Lookup | None = request.META.pop(_LOOKUP, None)
        if lookup and lookup.is_hit:
            return response
        if lookup or len(self.store):
            # If the data changed while the view ran, this makes `add` below do nothing.
            self._drop_if_stale(response)
        if lookup and not untracked and (entry := _entry_for(lookup.key, request, response)):
            self.store.add(lookup.generation, entry)
        return response

    def process_view(self, request: HttpRequest, *args: object) -> HttpResponse | None:
        route = request.resolver_match.view_name if request.resolver_match else ""
        if request.method != "GET" or route not in CACHED_ROUTES or not is_anonymous(request):
            return None
        # Read the version before the view runs, so that it is never newer than the response.
        if (generation := _current_generation()) is None:
            return None
        key = _cache_key(request)
        entry = self.store.get(generation, key)
        request.META[_LOOKUP] = Lookup(generation, key, is_hit=entry is not None)
        if entry is None:
            return None
        return HttpResponse(entry.content, headers=entry.headers | {"Cache-Status": "Vaza; hit"})

    def _memo(self) -> Memo | None:
        generation = _current_generation()
        return None if generation is None else self.store.memo(generation)

    def _drop_if_stale(self, response: HttpResponseBase) -> None:
        """Clear the store if the data has changed. After a 5xx, clear it without another query."""
        generation = None
        if response.status_code < 500:
            with suppress(Error):
                generation = _current_generation()
        self.store.keep_only(generation)


def _current_generation() -> Generation | None:
    version = data_version.current()
    return Generation(version, today()) if version else None


def _cache_key(request: HttpRequest) -> Key:
    return (
        request.scheme or "",
        request.get_host(),
        request.path,
        request.META.get("QUERY_STRING", ""),
        request.META.get("HTTP_ACCEPT", "*/*"),
        request.META.get("HTTP_ACCEPT_ENCODING", ""),
    )


def _entry_for(key: Key, request: HttpRequest, response: HttpResponseBase) -> Entry | None:
    if not (
        isinstance(response, HttpResponse)
        and response.status_code == 200
        and is_impersonal(request, response)
        and _header_values(response, "Vary") <= _KNOWN_VARY
        and not _header_values(response, "Cache-Control") & {"private", "no-store"}
    ):
        return None
    if not response.has_header("ETag"):
        set_response_etag(response)
    return Entry(key, dict(response.items()), response.content)


def _header_values(response: HttpResponseBase, header: str) -> set[str]:
    return set(response.get(header, "").lower().replace(",", " ").split())
