"""The public scope: what a visitor may see, and how to follow relations without leaving it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import ClassVar, Self, TypeVar, cast

from django.db import models
from django.db.models import Prefetch, Q, prefetch_related_objects

from sources.records.dates import today

ScopedT = TypeVar("ScopedT", bound="Scoped")


class ScopedQuerySet(models.QuerySet[ScopedT]):
    def public(self) -> Self:
        return self.filter(self.model.public_filter())

    def linked(self, *paths: str) -> Self:
        """The public rows with the relations in `paths` prefetched, each in its own public scope.

        A hidden record is left out of a to-many relation, and a foreign key to one reads as `None`.
        Pages and the API must name here every optional relation that they show.
        """
        return self.public().with_relations(paths, public=True)

    def loaded(self, *paths: str) -> Self:
        """As `linked`, with nothing left out. For curators only."""
        return self.with_relations(paths, public=False)

    def with_relations(self, paths: Iterable[str], public: bool) -> Self:
        queryset = self.prefetch_related(*_prefetches(self.model, paths, public))
        required = _required_paths(self.model)
        return queryset.select_related(*required) if required else queryset


def public_queryset(model: type[ScopedT]) -> ScopedQuerySet[ScopedT]:
    """`model.objects.public()` for a hot path, where building it costs more than running it."""
    return cast(ScopedQuerySet[ScopedT], _public_rows(model, None, today()).all())


def prefetch_public(rows: Sequence["Scoped"], *paths: str) -> None:
    """As `linked`, for public rows of one model that have been fetched already."""
    if rows:
        model = type(rows[0])
        prefetch_related_objects(
            rows, *_required_paths(model), *_prefetches(model, paths, public=True)
        )


@cache
def _required_paths(model: type["Scoped"]) -> list[str]:
    """What a public row cannot do without is public too, so it is joined with no further test."""
    return [
        path
        for name, target in model.required_relations().items()
        if name != model.owner_field()
        for path in (name, *(f"{name}__{further}" for further in _required_paths(target)))
    ]


def _prefetches(
    model: type["Scoped"], paths: Iterable[str], public: bool, prefix: str = ""
) -> Iterator[Prefetch[str]]:
    onward: dict[str, list[str]] = defaultdict(list)
    for path in paths:
        name, _, rest = path.partition("__")
        onward[name] += [rest] if rest else []
    for name, rests in onward.items():
        field = model._meta.get_field(name)
        target = cast(type[Scoped], field.related_model)
        if name in model.required_relations():
            yield from _prefetches(target, rests, public, f"{prefix}{name}__")
            continue
        rows = target.objects.all()
        if public:
            known = field.field.name if isinstance(field, models.ManyToOneRel) else None
            rows = _public_rows(target, known, today()).all()
        yield Prefetch(prefix + name, rows.with_relations(rests, public))


@lru_cache(maxsize=200)
def _public_rows(model: type["Scoped"], known: str | None, day: str) -> ScopedQuerySet["Scoped"]:
    """Never evaluated. It is slow to build, and compares embargoes with the day."""
    if known is None or known != model.owner_field():
        return model.objects.public()
    # A part's owner is public already, and each further join slows PostgreSQL's planner.
    others = (
        to.public_filter(f"{name}__")
        for name, to in model.required_relations().items()
        if name != known
    )
    return model.objects.filter(*others)


class Scoped(models.Model):
    """A row is public only while every record that it cannot do without is public."""

    #: Text fields that a program reads, in which a word is never taken for a hidden name.
    not_prose: ClassVar[tuple[str, ...]] = ()

    objects = ScopedQuerySet.as_manager()

    class Meta:
        abstract = True

    @classmethod
    @cache
    def required_relations(cls) -> dict[str, type["Scoped"]]:
        return {
            field.name: cast(type[Scoped], field.related_model)
            for field in cls._meta.fields
            if field.is_relation and not field.null
        }

    @classmethod
    def public_filter(cls, path: str = "") -> Q:
        condition = Q()
        for name, model in cls.required_relations().items():
            condition &= model.public_filter(f"{path}{name}__")
        return condition

    def drop_what_no_longer_fits(self) -> None:
        """In a row made for a past version, empty any value that today's records cannot read."""

    @classmethod
    def owner_field(cls) -> str | None:
        """For a part of a record, its link to that record."""
        return None
