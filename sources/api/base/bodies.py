"""Turning the body of a write into the values of a change.

A body is compared with what its sender was shown. A field that comes back as it went is left alone,
and a list keeps whatever was hidden from them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from sources.api.base.parameters import cut
from sources.records.documents import (
    Document,
    blank_document,
    document_of,
    fields_of,
    messages_of,
    parts_of,
    portable,
    same,
)
from sources.records.queries.scope import Scoped
from sources.records.slugs import current_slugs

LONGEST_LIST = 500


@dataclass(frozen=True)
class Seen:
    """A record or a part, with only those links loaded that were in view, and as it was shown."""

    row: Any
    shown: Mapping[str, Any]

    def parts(self, name: str) -> list["Seen"]:
        rows = getattr(self.row, name).all()
        return [Seen(*pair) for pair in zip(rows, self.shown[name], strict=True)]

    def keys(self, name: str) -> Any:
        field, linked = self.row._meta.get_field(name), getattr(self.row, name)
        return portable(field, linked.all() if field.many_to_many else linked)

    def stored(self) -> Any:
        """The same row, with nothing hidden."""
        return type(self.row).objects.get(pk=self.row.pk)


class Form:
    """The fields that a serializer shows of a model. Those that the model stores are `written`."""

    def __init__(self, model: type[Scoped], serializer: Any) -> None:
        self.model = model
        self.names = list(serializer.fields)
        self.own = {name: f for name, f in fields_of(model).items() if name in self.names}
        self.parts = {
            name: Form(part, serializer.fields[name].child)
            for name, part in parts_of(model).items()
            if name in self.names
        }
        self.written = [name for name in self.names if name in self.own or name in self.parts]
        self.required = [n for n, f in self.own.items() if not (f.blank or f.has_default())]

    def in_view(self, seen: Seen) -> Document:
        """As much of the document as was shown. Renaming a linked record does not change it."""
        own = {n: seen.keys(n) if f.is_relation else seen.shown[n] for n, f in self.own.items()}
        parts = self.parts.items()
        return own | {name: [form.in_view(p) for p in seen.parts(name)] for name, form in parts}

    def values(self, body: Any, seen: Seen | None = None, is_whole: bool = True) -> Document:
        if not isinstance(body, dict):
            raise ValidationError("This must be a JSON object.")
        if unknown := [name for name in body if name not in self.names]:
            words = f"There is no such field. Those to write are: {', '.join(self.written)}."
            raise ValidationError({cut(unknown[0])[1:-1]: words})
        missing = [name for name in self.required if is_whole and name not in body]
        faults = {name: ["This field is required."] for name in missing}
        values = {}
        for name in self.written:
            if name in body and not (seen and same(body[name], seen.shown[name])):
                try:
                    values[name] = self._value(name, body[name], seen)
                except ValidationError as error:
                    faults[name] = error.messages
        if faults:
            raise ValidationError(faults)
        return values

    def _value(self, name: str, given: Any, seen: Seen | None) -> Any:
        if name in self.parts:
            stored = list(getattr(seen.stored(), name).all()) if seen else []
            return self.parts[name]._items(listed(given), seen.parts(name) if seen else [], stored)
        field = self.own[name]
        if field.many_to_many:
            keys = set(_keys(field.related_model, listed(given)))
            if seen:
                keys |= set(Seen(seen.stored(), {}).keys(name)) - set(seen.keys(name))
            return sorted(keys)
        if field.is_relation and given is not None:
            return _keys(field.related_model, [given])[0]
        # JavaScript sends 22.0 back as 22.
        is_rounded = isinstance(field, models.FloatField) and type(given) is int
        return float(given) if is_rounded and abs(given) < 2**53 else given

    def _items(self, given: list[Any], seen: list[Seen], stored: list[Any]) -> list[Document]:
        """The parts that were sent, with the hidden ones back in their places."""
        before = {row.pk: document_of(row) for row in stored}
        blank = blank_document(self.model)
        items = []
        for number, item in enumerate(given, 1):
            try:
                items.append(blank | self.values(item))
            except ValidationError as error:
                raise ValidationError([f"item {number}, {m}" for m in messages_of(error)]) from None
        for at, was in self._paired(given, items, seen, before).items():
            whole = {name: blank[name] for name in self.written} | given[at]
            items[at] = before[was.row.pk] | self.values(whole, was)
        in_view = {each.row.pk for each in seen}
        hidden = [(at, before[row.pk]) for at, row in enumerate(stored) if row.pk not in in_view]
        items = [item for item in items if not any(_within(item, kept) for _, kept in hidden)]
        for at, kept in hidden:
            items.insert(at, kept)
        return items

    def _paired(
        self, given: list[Any], items: list[Document], seen: list[Seen], before: dict[int, Document]
    ) -> dict[int, Seen]:
        """Which part each item stands for: its like, or else one of the same passage or name."""
        name = self.required[0]
        pairs: dict[int, Seen] = {}
        free = [each for each in seen if each.row.pk in before]
        tests: Any = (
            lambda at, was: given[at] == was.shown,
            lambda at, was: items[at] == self.in_view(was),
            lambda at, was: items[at][name] == before[was.row.pk][name],
        )
        for is_it in tests:
            for at in range(len(given)):
                if at not in pairs and (was := next((s for s in free if is_it(at, s)), None)):
                    pairs[at] = was
                    free.remove(was)
        return pairs


def _within(item: Document, kept: Document) -> bool:
    """Whether it says nothing that a hidden part does not."""
    return all(
        all(key in kept[name] for key in value)
        if isinstance(value, list) and isinstance(kept[name], list)
        else same(value, kept[name])
        for name, value in item.items()
    )


def listed(given: Any) -> list[Any]:
    if not isinstance(given, list):
        raise ValidationError("This must be a list.")
    if len(given) > LONGEST_LIST:
        raise ValidationError(f"This has {len(given):,} items; the limit is {LONGEST_LIST}.")
    return given


def _keys(model: Any, slugs: list[Any]) -> list[str]:
    kind = model._meta.verbose_name
    if not all(isinstance(slug, str) for slug in slugs):
        raise ValidationError(f"Name the {kind} by its slug, in quotation marks.")
    now = current_slugs(model, slugs)
    keys = dict(model.objects.filter(slug__in=now.values()).values_list("slug", "key"))
    if unknown := [slug for slug in slugs if now.get(slug) not in keys]:
        raise ValidationError(f"There is no {kind} {cut(unknown[0])}.")
    return [keys[now[slug]] for slug in slugs]
