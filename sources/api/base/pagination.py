from typing import Any

from rest_framework.pagination import PageNumberPagination

from sources.api.base.parameters import IntegerParameter
from sources.reading.pagination import LazyCountPaginator


class Pagination(PageNumberPagination):
    django_paginator_class = LazyCountPaginator
    page_size = 50
    max_page_size = 500
    page_size_query_param = "page_size"
    invalid_page_message = "The list has no page {page_number}."
    parameters = {
        "page": IntegerParameter(help_text="Counted from 1."),
        "page_size": IntegerParameter(
            help_text=f"{page_size} if it is left out. No page has more than {max_page_size}."
        ),
    }

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        """DRF's own marks the links as `nullable`, which OpenAPI 3.1 does not know."""
        url = {"type": ["string", "null"]}
        properties = {"count": {"type": "integer"}, "next": url, "previous": url, "results": schema}
        return {"type": "object", "properties": properties, "required": list(properties)}
