"""A serializer's fields, read as the framework reads them, but sooner.

How to read each is worked out once for a class. Any field but the plainest is left to itself.
"""

from collections.abc import Callable
from functools import cache, cached_property
from operator import attrgetter
from typing import Any

from rest_framework import serializers
from rest_framework.relations import ManyRelatedField, SlugRelatedField

#: It takes the serializer and the record.
Reader = Callable[[Any, Any], Any]
#: They give a column as it is.
_PLAIN = (
    *(serializers.BooleanField, serializers.CharField, serializers.ChoiceField),
    *(serializers.IntegerField, serializers.JSONField, serializers.ReadOnlyField),
)


class Quick:
    """For a serializer whose fields do not depend on its context."""

    context: Any

    def to_representation(self, instance: Any) -> dict[str, Any]:
        kind: Any = type(self)
        return {name: read(self, instance) for name, read in _readers(kind)}

    @cached_property
    def nested(self) -> Callable[[Any], Any]:
        """How to show a part, by the class of its serializer."""
        context = self.context
        return cache(lambda kind: kind(context=context).to_representation)


@cache
def _readers(kind: Any) -> list[tuple[str, Reader]]:
    model = getattr(getattr(kind, "Meta", None), "model", None)
    return [(name, _reader(name, field, model)) for name, field in kind().fields.items()]


def _reader(name: str, field: Any, model: Any) -> Reader:
    source, kind = field.source, type(field)
    if kind is serializers.SerializerMethodField:
        return lambda own, record: getattr(own, field.method_name)(record)
    is_own = "." not in source and source != "*" and not callable(getattr(model, source, None))
    if is_own and kind is serializers.ListSerializer:
        part = type(field.child)
        return lambda own, record: [*map(own.nested(part), getattr(record, source).all())]
    if is_own and kind is ManyRelatedField and isinstance(field.child_relation, SlugRelatedField):
        slug = attrgetter(field.child_relation.slug_field)
        return lambda own, record: [*map(slug, getattr(record, source).all())]
    # The framework reads a path through a link that is empty as `None`, where that is allowed.
    if is_own or (model is None and not field.allow_null):
        value = attrgetter(source)
        if kind in _PLAIN:
            return lambda own, record: value(record)
        if isinstance(field, SlugRelatedField) and field.slug_field == "slug":
            return lambda own, record: getattr(value(record), "slug", None)
    return lambda own, record: _as_the_field_would(own.fields[name], record)


def _as_the_field_would(field: Any, record: Any) -> Any:
    value = field.get_attribute(record)
    return None if value is None else field.to_representation(value)
