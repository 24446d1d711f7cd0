"""The search page and its suggestions."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from archive.search.documents import BY_KIND
from archive.search.query import MAX_QUERY_LENGTH
from archive.search.results import KINDS, Search
from sources.reading.query_parameters import get_query_choice, get_query_page, get_query_text

PAGE_SIZE = 25
MAX_SUGGESTIONS = 7
_LABELS = {kind: each.model._meta.verbose_name_plural for kind, each in BY_KIND.items()} | {
    "transcripts": "in transcripts",
    "texts": "in books",
}


def search_page(request: HttpRequest) -> HttpResponse:
    text, kind = get_query_text(request, "q"), get_query_choice(request, "kind", KINDS)
    search = Search(text, request.user, allow_subset=True)
    page = get_query_page(request, Paginator(search.entries(kind), PAGE_SIZE))  # type: ignore[arg-type]
    context = {
        "typed": text[:MAX_QUERY_LENGTH].replace("\0", ""),
        "search": search,
        "total": sum(search.counts.values()),
        "records": sum(number for name, number in search.counts.items() if name in BY_KIND),
        "places": sum(number for name, number in search.counts.items() if name not in BY_KIND),
        "chosen": kind,
        "kinds": [(name, _LABELS[name], number) for name, number in search.counts.items()],
        "near_misses": search.near_miss_labels(),
        "page_obj": page,
        "hits": search.hits(page, with_places=True),
    }
    return render(request, "archive/search.html", context)


def suggestions(request: HttpRequest) -> HttpResponse:
    search = Search(get_query_text(request, "q"), request.user)
    hits = search.hits(search.entries()[:MAX_SUGGESTIONS], with_places=True)
    return render(request, "archive/suggestions.html", {"hits": hits})
