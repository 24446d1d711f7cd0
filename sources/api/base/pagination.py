"""How a list is cut into pages."""

from typing import Any

from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request

from sources.api.base.parameters import LARGEST_NUMBER, Asked, Filter
from sources.api.base.schemas import WHOLE
from sources.reading.pagination import Pages

PAGE_SIZE = 50
LARGEST_PAGE = 500
_COUNTED = WHOLE | {"minimum": 1, "maximum": LARGEST_NUMBER}
PAGING = (
    Filter("page", "Counted from 1.", _COUNTED),
    Filter(
        "page_size",
        f"{PAGE_SIZE} if it is left out. No page has more than {LARGEST_PAGE}.",
        _COUNTED,
    ),
)


class Pagination(PageNumberPagination):
    django_paginator_class = Pages
    page_size = PAGE_SIZE
    invalid_page_message = "The list has no page {page_number}."

    def get_page_size(self, request: Request) -> int:
        asked = Asked(request.query_params, "page_size")
        return min(asked.number(), LARGEST_PAGE) if asked.text else PAGE_SIZE

    def get_page_number(self, request: Request, paginator: Any) -> int:
        asked = Asked(request.query_params, "page")
        return asked.number() if asked.text else 1
