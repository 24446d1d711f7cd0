"""A list that is narrowed by one link alone, and so can use a query that is compiled already."""

from typing import Any

from sources.api.base.ordering import ordered
from sources.api.base.parameters import Asked
from sources.records.queries.loading import Loader, Paths
from sources.records.queries.statements import blank, prepared


class LinkedRows:
    """For a paginator: the public rows whose `link` leads to `record`, in their usual order."""

    def __init__(self, model: Any, link: str, record: Any, paths: Paths) -> None:
        self._model, self._paths = model, paths
        self._ids = _ids(model, link).run([record.pk])

    def count(self) -> int:
        return len(self._ids)

    def __getitem__(self, run: slice) -> list[Any]:
        return Loader().in_order(self._model, self._ids[run], self._paths)


@prepared
def _ids(model: Any, link: str) -> Any:
    rows = model.objects.public().filter(**{f"{link}__in": blank()})
    return ordered(rows, Asked({}, "ordering"), {}).values_list("pk")
