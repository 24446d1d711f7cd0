"""Copying records in bulk, with their parts, and with their links led to the latest copies."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import cache
from typing import Any

from sources.records.record import Part, Record, Review


class Copier:
    def __init__(self) -> None:
        self.latest: dict[tuple[Any, int], int] = {}
        self._copies = 0
        self._rows = cache(lambda model: list(model.objects.order_by("pk")))

    def originals(self, model: Any) -> list[Any]:
        """The rows that there were when this was first asked."""
        return self._rows(model)

    def copy(self, originals: Iterable[Any], vary: Callable[[Any], None]) -> int:
        """They are of one kind. Says how many there were."""
        self._copies += 1
        if not (rows := list(originals)):
            return 0
        model = type(rows[0])
        copies = [self._relinked(row) for row in rows]
        for new in copies:
            if isinstance(new, Record):
                new.key = new.slug = f"{new.slug[:100].rstrip('-')}-copy-{self._copies}"
                new.review, new.corpus_hash, new.curated = Review.UNREVIEWED, "", True
            vary(new)
        model.objects.bulk_create(copies)
        made = {old.pk: new.pk for old, new in zip(rows, copies, strict=True)}
        self.latest |= {(model, old): new for old, new in made.items()}
        self._link_among_themselves(model, copies, made)
        self._copy_what_they_own(model, made)
        return len(rows)

    def _relinked(self, row: Any) -> Any:
        new = copy(row)
        new.pk = None
        for field in row._meta.concrete_fields:
            if field.is_relation and field.related_model is not type(row):
                old = getattr(row, field.attname)
                setattr(new, field.attname, self.latest.get((field.related_model, old), old))
        return new

    def _link_among_themselves(self, model: Any, copies: list[Any], made: dict[int, int]) -> None:
        for field in model._meta.concrete_fields:
            if field.related_model is model:
                linking = [new for new in copies if getattr(new, field.attname) in made]
                for new in linking:
                    setattr(new, field.attname, made[getattr(new, field.attname)])
                model.objects.bulk_update(linking, [field.name])

    def _copy_what_they_own(self, model: Any, made: dict[int, int]) -> None:
        owned = {f.remote_field.through: f.m2m_column_name() for f in model._meta.many_to_many}
        for link in model._meta.related_objects:
            part = link.related_model
            if issubclass(part, Part) and part.owner_field() == link.field.name:
                owned[part] = link.field.attname
        for part, owner in owned.items():
            rows = [row for row in self.originals(part) if getattr(row, owner) in made]
            self.copy(rows, lambda new: None)
