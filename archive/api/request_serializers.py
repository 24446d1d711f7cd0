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
from sources.models.attachment import AttachmentKind

SerializerClass = type[serializers.Serializer[object]]

#: By name. drf-spectacular warns if two classes would make the same component.
_classes: dict[str, SerializerClass] = {}


# With no example, Swagger UI would make one up from the pattern, pages long.
@extend_schema_field({**SLUG_SCHEMA, "examples": ["a-slug"]})
class SlugField(serializers.CharField):
    pass


@extend_schema_field({"type": "string", "format": "binary"})
class BinaryField(serializers.FileField):
    pass


def get_request_serializer(viewset: type[RecordViewSet[Any]], is_new: bool) -> SerializerClass:
    """Return the serializer for a viewset's writes. A new record may bring a file, or others."""
    reader, model = viewset.get_body_reader(), viewset().model
    fields = _get_fields(reader, reader.required)
    fields["reason"] = serializers.CharField(required=False, help_text=REASON.help_text)
    if is_new and viewset.upload_field:
        return _create_serializer(f"New{model.__name__}", _as_form(fields, viewset.upload_field))
    if not (is_new and viewset.nested_viewset):
        return _create_serializer(model.__name__, fields)
    nested, owner = viewset.nested_viewset.get_body_reader(), getattr(model, model.holds).field.name
    nested_fields = _get_fields(nested, set(nested.required) - {owner})
    fields[model.holds] = _many(_create_serializer(f"Nested{nested.model.__name__}", nested_fields))
    return _create_serializer(f"New{model.__name__}", fields)


def _as_form(fields: dict[str, AnyField], upload_field: str) -> dict[str, AnyField]:
    """Nobody sends a response back in a form. The file itself can tell its `kind`."""
    form = {name: field for name, field in fields.items() if not field.read_only}
    form["kind"] = serializers.ChoiceField(AttachmentKind.values, required=False)
    return {upload_field: BinaryField(), **form}


def _create_serializer(name: str, fields: dict[str, AnyField]) -> SerializerClass:
    if name not in _classes:
        _classes[name] = type(f"{name}RequestSerializer", (serializers.Serializer,), fields)
    return _classes[name]


def _many(item: type[AnyField]) -> AnyField:
    return serializers.ListField(child=item(), required=False, max_length=MAX_LIST_LENGTH)


def _get_fields(reader: BodyReader, required: Collection[str]) -> dict[str, AnyField]:
    ignored = "It cannot be written, but may come back as it was read."
    fields: dict[str, AnyField] = {
        name: _get_field(reader.fields[name], name in required)
        if name in reader.fields
        else JSONValueField(read_only=True, help_text=ignored)
        for name in reader.names
    }
    for name in reader.inputs:
        help_text = reader.serializer.fields[name].help_text
        fields[name] = serializers.CharField(required=False, allow_null=True, help_text=help_text)
    for name, part in reader.parts.items():
        fields[name] = _many(
            SlugField
            if part.bare_field
            else _create_serializer(part.model.__name__, _get_fields(part, part.required))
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
