"""Pagination with no more counting than is needed."""

from typing import TypeVar

from django.core.paginator import Page, Paginator

T = TypeVar("T")


class LazyCountPaginator(Paginator[T]):
    """A paginator that skips the `COUNT` query if the first page is not full."""

    def page(self, number: int | str) -> Page[T]:
        if number not in (1, "1"):
            return super().page(number)
        objects = list(self.object_list[0 : self.per_page])
        if len(objects) < self.per_page:
            self.count = len(objects)
        return Page(objects, 1, self)
