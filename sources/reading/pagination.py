"""Cutting a list into pages, with no more counting than is needed."""

from typing import Any

from django.core.paginator import Paginator


class Pages(Paginator[Any]):
    """A first page that is not full is its own count."""

    def page(self, number: Any) -> Any:
        if number not in (1, "1"):
            return super().page(number)
        rows = list(self.object_list[0 : self.per_page])
        if len(rows) < self.per_page:
            self.__dict__["count"] = len(rows)
        return self._get_page(rows, 1, self)  # type: ignore[attr-defined]
