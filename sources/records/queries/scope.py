"""The one public scope: what a visitor may see, and how to follow links without leaving it."""

from functools import cache, lru_cache
from typing import Any, ClassVar, Self, TypeVar, cast

from django.db import models
from django.db.models import Q

from sources.records.dates import today
from sources.records.queries.loading import Paths, WithLinks

ScopedT = TypeVar("ScopedT", bound="Scoped")


class ScopedQuerySet(models.QuerySet[ScopedT]):
    #: What `WithLinks` is to load.
    paths: Paths = ()
    keeps_to_scope = False

    def __init__(self, model: Any = None, query: Any = None, **options: Any) -> None:
        super().__init__(model, query, **options)
        self._is_whole = query is None

    def public(self) -> Self:
        if self._is_whole:
            return cast(Self, _all_public(self.model, today()).all())
        return self.filter(self.model.public_when())

    def linked(self, *paths: str) -> Self:
        """The public rows with the links in `paths` loaded, each through its own public scope.

        A hidden record is left out of a list of links, and a single link to one reads as `None`.
        Pages and the API must name here every optional link that they show.
        """
        return self.public()._with(paths, keeps_to_scope=True)

    def loaded(self, *paths: str) -> Self:
        """As `linked`, with nothing left out. For curators only."""
        return self.all()._with(paths, keeps_to_scope=False)

    def _with(self, paths: Paths, keeps_to_scope: bool) -> Self:
        self.paths, self.keeps_to_scope = (*self.paths, *paths), keeps_to_scope
        self._iterable_class = WithLinks
        return self

    def _clone(self) -> Self:
        rows: Self = super()._clone()  # type: ignore[misc]
        rows.paths, rows.keeps_to_scope = self.paths, self.keeps_to_scope
        return rows


@lru_cache(maxsize=200)
def _all_public(model: Any, day: str) -> Any:
    """The query, never its rows. It is slow to build, and compares embargoes with the day."""
    return model.objects.filter(model.public_when())


class Scoped(models.Model):
    """A row is public only while every record that it cannot do without is public."""

    #: Text fields that a program reads, in which a word is never taken for a hidden name.
    not_prose: ClassVar[tuple[str, ...]] = ()

    objects = ScopedQuerySet.as_manager()

    class Meta:
        abstract = True

    @classmethod
    @cache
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
