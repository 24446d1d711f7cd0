"""Copying records and their parts in bulk, with foreign keys pointed at the latest copies."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import Any, TypeVar

from django.db.models import Model

from sources.records.record import Part, Record, Review

ModelT = TypeVar("ModelT", bound=Model)


class Copier:
    def __init__(self) -> None:
        self._latest: dict[tuple[object, int], int] = {}
        self._copies = 0
        self._originals: dict[type[Model], list[Any]] = {}

    def originals(self, model: type[ModelT]) -> list[ModelT]:
        """Return the rows that existed when this was first called for the model."""
        if model not in self._originals:
            self._originals[model] = list(model._default_manager.order_by("pk"))
        return self._originals[model]

    def copy(self, originals: Iterable[Model], vary: Callable[[Model], None]) -> None:
        """Copy instances of one model, calling `vary` on each copy before it is saved."""
        self._copies += 1
        if not (rows := list(originals)):
            return
        model = type(rows[0])
        copies = [self._unsaved_copy(row) for row in rows]
        for new in copies:
            if isinstance(new, Record):
                new.key = new.slug = f"{new.slug[:100].rstrip('-')}-copy-{self._copies}"
                new.review, new.corpus_hash, new.curated = Review.UNREVIEWED, "", True
            vary(new)
        model._default_manager.bulk_create(copies)
        new_ids = {old.pk: new.pk for old, new in zip(rows, copies, strict=True)}
        self._latest |= {(model, old): new for old, new in new_ids.items()}
        self._update_self_references(model, copies, new_ids)
        self._copy_parts(model, new_ids)

    def _unsaved_copy(self, row: Model) -> Model:
        new = copy(row)
        new.pk = None
        for field in row._meta.concrete_fields:
            if field.is_relation and field.related_model is not type(row):
                old = getattr(row, field.attname)
                setattr(new, field.attname, self._latest.get((field.related_model, old), old))
        return new

    def _update_self_references(
        self, model: type[Model], copies: list[Model], new_ids: dict[int, int]
    ) -> None:
        for field in model._meta.concrete_fields:
            if field.related_model is model:
                referring = [new for new in copies if getattr(new, field.attname) in new_ids]
                for new in referring:
                    setattr(new, field.attname, new_ids[getattr(new, field.attname)])
                model._default_manager.bulk_update(referring, [field.name])

    def _copy_parts(self, model: type[Model], new_ids: dict[int, int]) -> None:
        """Copy the many-to-many rows and the parts that belong to the copied records."""
        owner_columns = {
            getattr(model, field.name).through: field.m2m_column_name()
            for field in model._meta.many_to_many
        }
        for relation in model._meta.related_objects:
            part = relation.related_model
            if issubclass(part, Part) and part.owner_field() == relation.field.name:
                owner_columns[part] = relation.field.attname
        for part, column in owner_columns.items():
            rows = [row for row in self.originals(part) if getattr(row, column) in new_ids]
            self.copy(rows, lambda new: None)
