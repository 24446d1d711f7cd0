"""Serializers that describe the bodies of writes in the OpenAPI schema.

They are generated from the `BodyReader` that reads the body, and so cannot disagree with it.
"""

from collections.abc import Collection
from typing import Any

from django.db import models
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from sources.api.base.bodies import MAX_LIST_LENGTH, BodyReader
from sources.api.base.parameters import SLUG_SCHEMA
from sources.api.base.serializers import AnyField, JSONValueField, ModelSerializer
from sources.api.base.writing import REASON, RecordViewSet

SerializerClass = type[serializers.Serializer[object]]

#: By name. drf-spectacular warns if two classes would make the same component.
_classes: dict[str, SerializerClass] = {}


# With no example, Swagger UI would make one up from the pattern, pages long.
@extend_schema_field({**SLUG_SCHEMA, "examples": ["a-slug"]})
class SlugField(serializers.CharField):
    pass


def get_request_serializer(viewset: type[RecordViewSet[Any]], with_nested: bool) -> SerializerClass:
    """Return the serializer for a viewset's writes. `with_nested` adds a new record's own."""
    reader, model = viewset.get_body_reader(), viewset().model
    fields = _get_fields(reader, reader.required)
    fields["reason"] = serializers.CharField(required=False, help_text=REASON.help_text)
    if not (with_nested and viewset.nested_viewset):
        return _create_serializer(model.__name__, fields)
    nested, owner = viewset.nested_viewset.get_body_reader(), getattr(model, model.holds).field.name
    nested_fields = _get_fields(nested, set(nested.required) - {owner})
    fields[model.holds] = _many(_create_serializer(f"Nested{nested.model.__name__}", nested_fields))
    return _create_serializer(f"New{model.__name__}", fields)


def _create_serializer(name: str, fields: dict[str, AnyField]) -> SerializerClass:
    if name not in _classes:
        _classes[name] = type(f"{name}RequestSerializer", (serializers.Serializer,), fields)
    return _classes[name]


def _many(serializer: SerializerClass) -> AnyField:
    return serializers.ListField(child=serializer(), required=False, max_length=MAX_LIST_LENGTH)


def _get_fields(reader: BodyReader, required: Collection[str]) -> dict[str, AnyField]:
    ignored = "Ignored, so that a response can be sent back."
    fields: dict[str, AnyField] = {
        name: _get_field(reader.fields[name], name in required)
        if name in reader.fields
        else JSONValueField(read_only=True, help_text=ignored)
        for name in reader.names
    }
    for name, part in reader.parts.items():
        fields[name] = _many(
            _create_serializer(part.model.__name__, _get_fields(part, part.required))
        )
    return fields


def _get_field(field: "models.Field[Any, Any]", required: bool) -> AnyField:
    options: dict[str, Any] = {"required": required, "help_text": field.help_text}
    if field.many_to_many:
        return serializers.ListField(child=SlugField(), max_length=MAX_LIST_LENGTH, **options)
    if field.is_relation:
        return SlugField(allow_null=field.null, **options)
    field_class, kwargs = ModelSerializer().build_standard_field(field.name, field)
    if not isinstance(field, models.CharField | models.TextField):
        # Only the field's own validators, since its column's range differs between databases.
        options["validators"] = field.deconstruct()[3].get("validators", [])
    elif field.choices:
        options["allow_null"] = field.blank
    else:
        options |= {"allow_null": field.blank, "max_length": field.max_length}
        options["min_length"] = None if field.blank else 1
    return field_class(**kwargs | options)
