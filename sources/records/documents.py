"""A record as a document: plain JSON, with keys for relations and lists for parts.

Fixtures, proposals and stored versions all have this form, which holds no database id.
"""

import json
import math
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, cast

from django.core.exceptions import ValidationError
from django.db import models

from sources.records.queries.lookups import record_with_key
from sources.records.queries.scope import Scoped
from sources.records.record import Document as Document
from sources.records.record import Part, Record

Link = tuple[type[Record], str]


@cache
def fields_of(model: type[Scoped]) -> dict[str, Any]:
    every = [*model._meta.fields, *model._meta.many_to_many]
    return {
        field.name: field
        for field in every
        if field.editable and not field.primary_key and field.name != model.owner_field()
    }


@cache
def parts_of(model: type[Scoped]) -> dict[str, type[Part]]:
    related = {rel: cast(type[Scoped], rel.related_model) for rel in model._meta.related_objects}
    return {
        rel.name: part
        for rel, part in related.items()
        if issubclass(part, Part) and rel.field.name == part.owner_field()
    }


def portable(field: Any, value: Any) -> Any:
    if field.many_to_many:
        return sorted(record.key for record in value)
    return value.key if field.is_relation and value is not None else value


def document_of(record: Scoped) -> Document:
    """The record's columns as they are in memory, with its lists as they are stored."""
    return documents_of(type(record), [record])[0]


def documents_of(model: type[Scoped], records: Sequence[Scoped]) -> list[Document]:
    """`document_of` for many records, with one query for each relation and kind of list."""
    if len(records) > 1:
        relations = [name for name, field in _columns(model).items() if field.is_relation]
        models.prefetch_related_objects(records, *relations)
    return list(_with_lists(model, {each.pk: _own_columns(each) for each in records}).values())


def _own_columns(row: Scoped) -> Document:
    columns = _columns(type(row))
    return {name: portable(field, getattr(row, name)) for name, field in columns.items()}


def _with_lists(model: type[Scoped], columns: dict[int, Document]) -> dict[int, Document]:
    """Add the parts and many-to-many keys to each row's columns, by primary key."""
    if not columns:
        return {}
    lists = {name: _parts_by_owner(part, list(columns)) for name, part in parts_of(model).items()}
    for name, field in fields_of(model).items():
        if field.many_to_many:
            lists[name] = defaultdict(list)
            ours, theirs = field.m2m_field_name(), field.m2m_reverse_field_name()
            pairs = field.remote_field.through.objects.filter(**{f"{ours}__in": list(columns)})
            for pk, key in sorted(pairs.values_list(ours, f"{theirs}__key")):
                lists[name][pk].append(key)
    names = [*fields_of(model), *parts_of(model)]
    return {
        pk: {name: lists[name][pk] if name in lists else own[name] for name in names}
        for pk, own in columns.items()
    }


def _parts_by_owner(model: type[Part], owners: list[int]) -> dict[int, list[Document | str]]:
    parts = model.objects.filter(**{f"{model.owner_field()}__in": owners})
    rows = list(parts.values_list("pk", model.owner_field(), *_column_lookups(model)))
    columns = {pk: dict(zip(_columns(model), values, strict=True)) for pk, _, *values in rows}
    documents = _with_lists(model, columns)
    lists: dict[int, list[Document | str]] = defaultdict(list)
    for pk, owner, *_ in rows:
        lists[owner].append(documents[pk])
    return lists


@cache
def _columns(model: type[Scoped]) -> dict[str, Any]:
    return {name: field for name, field in fields_of(model).items() if not field.many_to_many}


def _column_lookups(model: type[Part]) -> list[str]:
    return [f"{n}__key" if field.is_relation else n for n, field in _columns(model).items()]


def blank_document(model: type[Scoped]) -> Document:
    fields = fields_of(model).items()
    defaults: Document = {
        name: [] if field.many_to_many else field.get_default() for name, field in fields
    }
    return defaults | {name: [] for name in parts_of(model)}


def json_equal(one: object, other: object) -> bool:
    """Whether two values are equal as JSON, in which true is not 1."""
    return json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


def changed_values(
    row: Record, values: Mapping[str, object], document: Document | None = None
) -> Document:
    """The values that differ from the row's, or from `document` if that is given."""

    def differs(name: str) -> bool:
        try:
            return name not in current or not json_equal(
                _clean_json(values[name]), _clean_json(current[name])
            )
        except ValidationError:
            return True

    current = document or document_of(row)
    return {name: value for name, value in values.items() if differs(name)}


def relinked(model: type[Scoped], document: Document, keys: Mapping[Link, str]) -> Document:
    """The document with each reference that is in `keys` replaced."""

    def replaced(name: str, value: object) -> object:
        field, part = fields_of(model).get(name), parts_of(model).get(name)
        if isinstance(value, list):
            return [replaced(name, item) for item in value]
        if field is not None and field.is_relation and isinstance(value, str):
            return keys.get((field.related_model, value), value)
        return relinked(part, value, keys) if part and isinstance(value, dict) else value

    return {name: replaced(name, value) for name, value in document.items()}


def links_in(model: type[Scoped], document: Mapping[str, object]) -> Iterator[Link]:
    """Yield the records that a document refers to. `assign` rejects malformed values."""
    for name, value in document.items():
        items = value if isinstance(value, list) else [value]
        field = fields_of(model).get(name)
        if field is not None and field.is_relation:
            yield from ((field.related_model, key) for key in items if isinstance(key, str))
        elif part := parts_of(model).get(name):
            for item in items:
                yield from links_in(part, item) if isinstance(item, dict) else ()


def assign(row: Scoped, values: Mapping[str, object]) -> None:
    """Set the row's own columns. `save_lists` saves its parts and many-to-many fields."""
    fields, parts = fields_of(type(row)), parts_of(type(row))
    errors = {}
    for name, value in values.items():
        if name not in fields and name not in parts:
            known = ", ".join([*fields, *parts])
            raise ValidationError(f"There is no field “{name}”. The fields are: {known}.")
        if name in fields and not fields[name].many_to_many:
            try:
                setattr(row, name, _clean_column(fields[name], value))
            except ValidationError as error:
                errors[name] = error
    if errors:
        raise ValidationError(errors)


def validate_columns(row: Scoped) -> None:
    """Run the field validators, without querying again the foreign keys that `assign` set."""
    unasked = [
        field.name
        for field in row._meta.fields
        if (not field.editable and field.name != "key")
        or (field.is_relation and getattr(row, field.attname) is not None)
    ]
    row.clean_fields(exclude=unasked)


def save_lists(row: Scoped, values: Mapping[str, object], is_new: bool = False) -> None:
    for name, value in values.items():
        if is_new and value == []:
            continue
        field, part = fields_of(type(row)).get(name), parts_of(type(row)).get(name)
        try:
            if part is not None:
                if not is_new:
                    getattr(row, name).all().delete()
                _save_parts(row, part, value)
            elif field is not None and field.many_to_many:
                getattr(row, name).set(linked_records(field, value))
        except ValidationError as error:
            raise ValidationError({name: error.messages}) from None


def error_messages(error: ValidationError) -> list[str]:
    """The error's messages, each prefixed with its field's name."""
    if not hasattr(error, "error_dict"):
        return error.messages
    return [
        message if name == "__all__" else f"{name}: {message}"
        for name, messages in error.message_dict.items()
        for message in messages
    ]


def linked_records(field: "models.ManyToManyField[Record, Any]", keys: object) -> list[Record]:
    return [_get_related(field, key) for key in _validate_list(keys)]


def new_parts(owner: Scoped, model: type[Part], items: object) -> Iterator[tuple[Part, Document]]:
    """Yield each item as a validated, unsaved part, with its complete document."""
    for position, item in enumerate(_validate_list(items)):
        if not isinstance(item, dict):
            raise ValidationError(f"Item {position + 1} must be a set of named fields.")
        part = model(position=position, **{model.owner_field(): owner})
        whole = blank_document(model) | item
        try:
            assign(part, whole)
            validate_columns(part)
        except ValidationError as error:
            raise _in_item(part, error) from None
        yield part, whole


def _save_parts(owner: Scoped, model: type[Part], items: object) -> None:
    for part, whole in new_parts(owner, model, items):
        try:
            part.save()
            save_lists(part, whole, is_new=True)
        except ValidationError as error:
            raise _in_item(part, error) from None


def _in_item(part: Part, error: ValidationError) -> ValidationError:
    return ValidationError([f"item {part.position + 1}, {m}" for m in error_messages(error)])


def _validate_list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise ValidationError("This must be a list.")
    return value


def _get_related(field: Any, key: Any) -> Any:
    model = field.related_model
    found = record_with_key(model, _clean_text(key))
    if found is None:
        raise ValidationError(f"There is no {model._meta.verbose_name} with the key “{key}”.")
    return found


def _clean_column(field: Any, value: Any) -> Any:
    if isinstance(field, models.CharField | models.TextField):
        return "" if value is None else _clean_text(value)
    if value is None:
        return None
    if field.is_relation:
        return _get_related(field, value)
    if isinstance(field, models.JSONField):
        return _clean_json(value)
    if isinstance(field, models.BooleanField):
        wanted, fits = "true or false", isinstance(value, bool)
    elif isinstance(field, models.FloatField):
        wanted, fits = "a number", type(value) in (int, float)
        if fits and abs(value) > sys.float_info.max:
            raise ValidationError("This number is too large.")
    else:
        wanted, fits = "a whole number", type(value) is int
    if not fits:
        raise ValidationError(f"This must be {wanted}, with no quotation marks, not {value!r}.")
    return _clean_json(value)


def _clean_json(value: object) -> object:
    if isinstance(value, dict):
        return {_clean_text(name): _clean_json(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_clean_json(item) for item in value]
    if isinstance(value, str):
        return _clean_text(value)
    if (
        value is None
        or isinstance(value, int)
        or (isinstance(value, float) and math.isfinite(value))
    ):
        return value
    raise ValidationError(f"{value!r} is not a JSON value.")


def _clean_text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValidationError(f"This must be text, not {value!r}. Put it in quotation marks.")
    text = str(value)
    if re.search("[\0\ud800-\udfff]", text):
        raise ValidationError("Text cannot hold a NUL character, or half of a surrogate pair.")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n"))


def unsaved_record(model: type[Record], document: Document) -> Record:
    """An unsaved record with the document's columns, and none of its relations."""
    fields = fields_of(model)
    return model(**{n: v for n, v in document.items() if n in fields and not fields[n].is_relation})


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from strings_in(item)
