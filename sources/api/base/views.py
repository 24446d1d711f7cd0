"""What every address of the API starts from. It declares what it takes, for the schema too."""

from collections.abc import Callable, Iterable
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.utils.cache import patch_vary_headers
from rest_framework import exceptions, status, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from sources.api.base.downloads import MEDIA_TYPES, csv_reply, lines_of
from sources.api.base.pagination import LARGEST_PAGE, PAGING, Pagination
from sources.api.base.parameters import Asked, Filter, check_query
from sources.api.base.schemas import Shape, word_of
from sources.records.roles import Author

MOST_ROWS = 10_000


class Endpoint(viewsets.GenericViewSet[Any]):
    pagination_class: Any = Pagination
    # An `@action` may set these three. With no `gives`, the reply is that of `serializer_class`.
    asks: tuple[Filter, ...] = ()
    takes: Shape | None = None
    gives: Shape | None = None
    #: What a page may have besides its count, links and results.
    beside_results: dict[str, Shape] = {}

    def formats(self) -> tuple[str, ...]:
        return ("json", "csv") if self.action == "list" else ("json",)

    def filters_taken(self) -> list[Filter]:
        return [*self.asks, Filter("format", "Or send an Accept header.", word_of(self.formats()))]

    def needs_token(self) -> bool:
        return False

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self.action in (None, "metadata"):
            return
        if self.needs_token():
            self.author()
        check_query(request.query_params, self.filters_taken())
        self.format = self.asked("format").word(self.formats()) or self._accepted()

    def _accepted(self) -> str:
        types = {MEDIA_TYPES[name]: name for name in self.formats()}
        try:
            return types.get(self.request.get_preferred_type(list(types)) or "", "json")
        except ValueError:
            raise BadRequest("The Accept header cannot be read.") from None

    def options(self, request: Any, *args: Any, **kwargs: Any) -> Response:
        return Response(status=status.HTTP_204_NO_CONTENT)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        response = super().finalize_response(request, response, *args, **kwargs)
        patch_vary_headers(response, ["Accept", "Authorization"])
        return response

    def asked(self, name: str) -> Asked:
        return Asked(self.request.query_params, name)

    def author(self) -> Author:
        if not self.request.user.is_authenticated:
            raise exceptions.NotAuthenticated("This needs a header: Authorization: Token YOURS.")
        return Author.of(self.request.user)

    def listing(self, rows: Any, show: Callable[[list[Any]], list[Any]]) -> HttpResponse:
        """A page of JSON, or a file, which has every row unless a page is asked for."""
        is_paged = any(each.name in self.request.query_params for each in PAGING)
        if self.format != "json" and not is_paged:
            if (count := rows.count()) > MOST_ROWS:
                raise BadRequest(
                    f"These are {count:,} rows, and a file holds {MOST_ROWS:,}. "
                    "Narrow the list, or ask for each page."
                )
            runs = (list(rows[at : at + LARGEST_PAGE]) for at in range(0, count, LARGEST_PAGE))
            return self.file(pair for run in runs for pair in zip(run, show(run), strict=True))
        page = list(self.paginate_queryset(rows) or ())
        paged = self.get_paginated_response(show(page))
        if self.format == "json":
            return paged
        reply = self.file(zip(page, paged.data["results"], strict=True))
        if paged.data["next"]:
            reply["Link"] = f'<{paged.data["next"]}>; rel="next"'
        return reply

    def file(self, pairs: Iterable[tuple[Any, Any]]) -> HttpResponse:
        """From each row with what is shown of it. They come a run at a time, to spare memory."""
        columns = list(self.get_serializer_class()().fields)  # type: ignore[attr-defined]
        return csv_reply(str(self.basename), lines_of(columns, (item for _, item in pairs)))
