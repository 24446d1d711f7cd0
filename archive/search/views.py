"""The search page, its suggestions, and `search/` in the API."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from rest_framework import viewsets
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from archive.search.query import LONGEST_QUERY
from archive.search.results import Search
from archive.search.subjects import BY_KIND
from sources.records.api import PAGING, check_query
from sources.records.filters import chosen_page, chosen_text, chosen_word

PAGE_SIZE = 25
SUGGESTIONS = 7
NO_SUCH_KIND = f"kind must be one of {', '.join(BY_KIND)}."


def search_page(request: HttpRequest) -> HttpResponse:
    typed, kind = chosen_text(request, "q"), chosen_word(request, "kind", BY_KIND)
    search = Search(typed, loosely=True)
    page = chosen_page(request, Paginator(search.query.entries(kind), PAGE_SIZE))
    context = {
        "typed": typed[:LONGEST_QUERY].replace("\0", ""),
        "search": search,
        "total": sum(search.counts.values()),
        "chosen": kind,
        "kinds": [
            (name, BY_KIND[name].model._meta.verbose_name_plural, number)
            for name, number in search.counts.items()
        ],
        "page_obj": page,
        "hits": search.hits(page),
    }
    return render(request, "archive/search.html", context)


def suggestions(request: HttpRequest) -> HttpResponse:
    search = Search(chosen_text(request, "q"))
    hits = search.hits(search.query.entries()[:SUGGESTIONS])
    return render(request, "archive/suggestions.html", {"hits": hits})


class Searches(viewsets.GenericViewSet[Any]):
    def list(self, request: Request) -> Response:
        check_query(request, ("q", "kind"), PAGING, may_be_empty=("q",))
        kind = request.query_params.get("kind", "")
        if kind and kind not in BY_KIND:
            raise ParseError(NO_SUCH_KIND)
        search = Search(request.query_params.get("q", ""))
        results = [
            {
                "kind": hit.record.collection,
                "slug": hit.record.slug,
                "title": str(hit.record),
                "url": reverse(
                    f"api:{hit.record.collection}-detail", [hit.record.slug], None, request
                ),
                "page": request.build_absolute_uri(hit.record.get_absolute_url()),
                "caution": hit.record.caution,
                "snippet": "".join(run for run, _ in hit.snippet),
            }
            for hit in search.hits(self.paginate_queryset(search.query.entries(kind)) or ())
        ]
        response = self.get_paginated_response(results)
        if search.corrected:
            response.data["near_miss"] = search.query.phrase
        return response
