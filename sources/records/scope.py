"""The one public scope: what a visitor may see, and how to follow links without leaving it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, Self, TypeVar, cast

from django.db import models
from django.db.models import Prefetch, Q

ScopedT = TypeVar("ScopedT", bound="Scoped")


class ScopedQuerySet(models.QuerySet[ScopedT]):
    def public(self) -> Self:
        return self.filter(self.model.public_when())

    def linked(self, *paths: str) -> Self:
        """The public rows with the links in `paths` loaded, each through its own public scope.

        A hidden record is left out of a list of links, and a single link to one reads as `None`.
        Pages and the API must name here every optional link that they show.
        """
        return self.public()._with(_prefetches(self.model, paths, "linked"))

    def loaded(self, *paths: str) -> Self:
        """As `linked`, with nothing left out. For curators only."""
        return self._with(_prefetches(self.model, paths, "loaded"))

    def _with(self, prefetches: Iterable[Any]) -> Self:
        rows = self.prefetch_related(*prefetches)
        needed = list(_needed_paths(self.model))
        return rows.select_related(*needed) if needed else rows


class Scoped(models.Model):
    """A row is public only while every record that it cannot do without is public."""

    objects = ScopedQuerySet.as_manager()

    class Meta:
        abstract = True

    @classmethod
    def needs(cls) -> dict[str, type["Scoped"]]:
        return {
            field.name: cast(type[Scoped], field.related_model)
            for field in cls._meta.fields
            if field.is_relation and not field.null
        }

    @classmethod
    def public_when(cls, path: str = "") -> Q:
        condition = Q()
        for name, model in cls.needs().items():
            condition &= model.public_when(f"{path}{name}__")
        return condition

    @classmethod
    def owner_field(cls) -> str | None:
        """For a part of a record, its link to that record."""
        return None


def _needed_paths(model: type[Scoped]) -> Iterator[str]:
    for name, target in model.needs().items():
        if name != model.owner_field():
            yield name
            yield from (f"{name}__{further}" for further in _needed_paths(target))


def _prefetches(
    model: type[Scoped], paths: Iterable[str], how: str, prefix: str = ""
) -> Iterator[Any]:
    onward: dict[str, list[str]] = defaultdict(list)
    for path in paths:
        name, _, rest = path.partition("__")
        onward[name] += [rest] if rest else []
    for name, rests in onward.items():
        target = cast(type[Scoped], model._meta.get_field(name).related_model)
        if name in model.needs():
            yield from _prefetches(target, rests, how, f"{prefix}{name}__")
        else:
            yield Prefetch(prefix + name, getattr(target.objects, how)(*rests))
