"""The search page and its suggestions."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from archive.search.documents import BY_KIND
from archive.search.query import MAX_QUERY_LENGTH
from archive.search.results import Search
from sources.reading.query_parameters import get_query_choice, get_query_page, get_query_text

PAGE_SIZE = 25
MAX_SUGGESTIONS = 7


def search_page(request: HttpRequest) -> HttpResponse:
    text, kind = get_query_text(request, "q"), get_query_choice(request, "kind", BY_KIND)
    search = Search(text, allow_subset=True)
    page = get_query_page(request, Paginator(search.entries(kind), PAGE_SIZE))  # type: ignore[arg-type]
    context = {
        "typed": text[:MAX_QUERY_LENGTH].replace("\0", ""),
        "search": search,
        "total": sum(search.counts.values()),
        "chosen": kind,
        "kinds": [
            (name, BY_KIND[name].model._meta.verbose_name_plural, number)
            for name, number in search.counts.items()
        ],
        "page_obj": page,
        "hits": search.hits(page, with_places=True),
    }
    return render(request, "archive/search.html", context)


def suggestions(request: HttpRequest) -> HttpResponse:
    search = Search(get_query_text(request, "q"))
    hits = search.hits(search.entries()[:MAX_SUGGESTIONS], with_places=True)
    return render(request, "archive/suggestions.html", {"hits": hits})
