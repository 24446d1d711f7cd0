"""Reading the body of a write into the values of a `Change`.

A body is compared with what its client was shown. A field that comes back unchanged is left alone,
and a list keeps whatever was hidden from the client.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from rest_framework.serializers import ListSerializer, Serializer

from sources.api.base.parameters import quote
from sources.api.base.serializers import AnyField, PartSlugsField
from sources.records.documents import (
    Document,
    assign,
    blank_document,
    document_of,
    error_messages,
    fields_of,
    json_equal,
    parts_of,
    portable,
)
from sources.records.queries.scope import Scoped
from sources.records.record import Record
from sources.records.slugs import current_slugs
from sources.records.typed.columns import stored_form

MAX_LIST_LENGTH = 500
#: These say which response a body was made from, and nothing of the record.
PROVENANCE = ("url", "version")


@dataclass(frozen=True)
class Snapshot:
    """A record or a part as a client saw it: loaded in the client's scope, and serialized."""

    instance: Scoped
    data: Mapping[str, Any]

    def get_parts(self, name: str, reader: "BodyReader") -> list["Snapshot"]:
        parts, items = getattr(self.instance, name).all(), reader.as_objects(self.data[name])
        return [Snapshot(*pair) for pair in zip(parts, items, strict=True)]

    def get_unscoped(self) -> Scoped:
        return type(self.instance).objects.get(pk=self.instance.pk)


class BodyReader:
    """Reads the fields that a serializer shows. Those that the model stores are `writable`."""

    def __init__(self, model: type[Scoped], serializer: AnyField) -> None:
        shown = serializer.child if isinstance(serializer, ListSerializer) else serializer
        #: The one field of a part that is written as a bare slug.
        self.bare_field = ""
        if isinstance(shown, PartSlugsField):
            self.bare_field, shown = shown.relation, shown.serializer
        assert isinstance(shown, Serializer)
        self.model, self.serializer = model, shown
        self.names = list(shown.fields)
        self.inputs: tuple[str, ...] = getattr(shown, "input_fields", ())
        stored = set(self.names) - set(getattr(shown, "computed_fields", ()))
        self.fields = {name: f for name, f in fields_of(model).items() if name in stored}
        self.parts = {
            name: BodyReader(part, shown.fields[name])
            for name, part in parts_of(model).items()
            if name in self.names
        }
        self.writable = [name for name in self.names if name in self.fields or name in self.parts]
        self.required = [n for n, f in self.fields.items() if not (f.blank or f.has_default())]
        not_computed = (*self.writable, *self.inputs, *PROVENANCE)
        self.computed = [name for name in self.names if name not in not_computed]

    def as_objects(self, items: list[Any]) -> list[Any]:
        return [{self.bare_field: item} for item in items] if self.bare_field else items

    def get_ignored(self, body: Mapping[str, Any], snapshot: Snapshot | None) -> tuple[str, ...]:
        """Return each computed field that says what the client was not shown.

        Call it once `read` has accepted the body.
        """
        # By way of JSON, in which a tuple is a list.
        shown = json.loads(json.dumps(snapshot.data)) if snapshot else {}
        ignored = [
            name
            for name in self.computed
            if name in body
            and (body[name] != shown[name] if shown else body[name] not in (None, "", [], {}))
        ]
        for name, reader in self.parts.items():
            items = body.get(name, ()) if reader.computed else ()
            if any(reader._get_untrue(item, shown.get(name, ())) for item in items):
                ignored.append(name)
        return tuple(ignored)

    def _get_untrue(self, item: Mapping[str, Any], shown: Iterable[Mapping[str, Any]]) -> list[str]:
        """Return a part's computed fields that were not shown, and do not follow from the rest."""
        sent = [name for name in self.computed if name in item]
        if not sent or any(all(item[name] == each[name] for name in sent) for each in shown):
            return []
        assign(part := self.model(), self.read({name: item[name] for name in self.required}))
        fields = (self.serializer.fields[name] for name in sent)
        truth = [field.to_representation(field.get_attribute(part)) for field in fields]
        return [name for name, value in zip(sent, truth, strict=True) if item[name] != value]

    def get_visible(self, snapshot: Snapshot) -> Document:
        """Return as much of the document as was shown. It has keys, which a rename leaves alone."""
        return {
            name: _related_keys(snapshot.instance, name)
            if field.is_relation
            else snapshot.data[name]
            for name, field in self.fields.items()
        } | {
            name: [reader.get_visible(part) for part in snapshot.get_parts(name, reader)]
            for name, reader in self.parts.items()
        }

    def read(
        self, body: object, snapshot: Snapshot | None = None, partial: bool = False
    ) -> Document:
        """Return the body's values that differ from the snapshot, with keys in place of slugs."""
        if not isinstance(body, dict):
            raise ValidationError("This must be a JSON object.")
        if unknown := [name for name in body if name not in self.names]:
            known = ", ".join([*self.writable, *self.inputs])
            message = f"There is no such field. Those to write are: {known}."
            raise ValidationError({quote(unknown[0])[1:-1]: message})
        missing = [] if partial else [name for name in self.required if name not in body]
        errors = {name: ["This field is required."] for name in missing}
        values = {}
        for name in self.writable:
            if name in body and not (snapshot and json_equal(body[name], snapshot.data[name])):
                try:
                    values[name] = self._read_field(name, body[name], snapshot)
                except ValidationError as error:
                    errors[name] = error.messages
        if errors:
            raise ValidationError(errors)
        return values

    def _read_field(self, name: str, value: object, snapshot: Snapshot | None) -> object:
        if reader := self.parts.get(name):
            stored = list(getattr(snapshot.get_unscoped(), name).all()) if snapshot else []
            shown = snapshot.get_parts(name, reader) if snapshot else []
            return reader._read_parts(reader.as_objects(clean_list(value)), shown, stored)
        field = self.fields[name]
        if field.many_to_many:
            keys = set(_keys_for_slugs(field.related_model, clean_list(value)))
            if snapshot:
                visible = set(_related_keys(snapshot.instance, name))
                keys |= set(_related_keys(snapshot.get_unscoped(), name)) - visible
            return sorted(keys)
        if field.is_relation and value is not None:
            return _keys_for_slugs(field.related_model, [value])[0]
        # JavaScript sends 22.0 back as 22.
        if isinstance(field, models.FloatField) and type(value) is int and abs(value) < 2**53:
            return float(value)
        return stored_form(field, value)

    def _read_parts(
        self, sent: list[Any], shown: list[Snapshot], stored: list[Scoped]
    ) -> list[Document]:
        """Return the parts that were sent, with the hidden ones back in their places."""
        before = {part.pk: document_of(part) for part in stored}
        blank = blank_document(self.model)
        items = []
        for number, item in enumerate(sent, 1):
            try:
                items.append(blank | self.read(item))
            except ValidationError as error:
                raise item_error(number, error) from None
        for index, original in self._match_parts(sent, items, shown, before).items():
            whole = {name: blank[name] for name in self.writable} | sent[index]
            items[index] = before[original.instance.pk] | self.read(whole, original)
        visible = {each.instance.pk for each in shown}
        hidden = {i: before[part.pk] for i, part in enumerate(stored) if part.pk not in visible}
        items = [item for item in items if not any(_is_subset(item, h) for h in hidden.values())]
        for index, document in hidden.items():
            items.insert(index, document)
        return items

    def _match_parts(
        self,
        sent: list[Any],
        items: list[Document],
        shown: list[Snapshot],
        before: dict[int, Document],
    ) -> dict[int, Snapshot]:
        """Match each item's index to an equal part, or else to one of the same passage or name."""
        name = self.required[0]
        matches: dict[int, Snapshot] = {}
        unmatched = [each for each in shown if each.instance.pk in before]
        tests: list[Callable[[int, Snapshot], bool]] = [
            lambda index, part: sent[index] == part.data,
            lambda index, part: items[index] == self.get_visible(part),
            lambda index, part: items[index][name] == before[part.instance.pk][name],
        ]
        for test in tests:
            for index in range(len(sent)):
                candidates = (part for part in unmatched if test(index, part))
                if index not in matches and (part := next(candidates, None)):
                    matches[index] = part
                    unmatched.remove(part)
        return matches


def clean_list(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise ValidationError("This must be a list.")
    if len(value) > MAX_LIST_LENGTH:
        raise ValidationError(f"This has {len(value):,} items; the limit is {MAX_LIST_LENGTH}.")
    return value


def item_error(number: int, error: ValidationError) -> ValidationError:
    return ValidationError([f"item {number}, {message}" for message in error_messages(error)])


def _is_subset(item: Document, hidden: Document) -> bool:
    """Return whether the item says nothing that the hidden part does not."""
    return all(
        all(key in hidden[name] for key in value)
        if isinstance(value, list) and isinstance(hidden[name], list)
        else json_equal(value, hidden[name])
        for name, value in item.items()
    )


def _related_keys(instance: Scoped, name: str) -> Any:
    field, related = fields_of(type(instance))[name], getattr(instance, name)
    return portable(field, related.all() if field.many_to_many else related)


def _keys_for_slugs(model: type[Record], slugs: list[Any]) -> list[str]:
    kind = model._meta.verbose_name
    if not all(isinstance(slug, str) for slug in slugs):
        raise ValidationError(f"Name the {kind} by its slug, in quotation marks.")
    current = current_slugs(model, slugs)
    keys = dict(model.objects.filter(slug__in=current.values()).values_list("slug", "key"))
    if unknown := [slug for slug in slugs if current.get(slug) not in keys]:
        raise ValidationError(f"There is no {kind} {quote(unknown[0])}.")
    return [keys[current[slug]] for slug in slugs]
