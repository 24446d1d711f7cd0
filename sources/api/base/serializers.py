"""Base serializers. Relations are shown as slugs, and a record's parts as nested lists.

They only make responses. A write is read by `bodies.py`, and validated by `apply_change`.
"""

from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

from django.db import models
from django.http import HttpRequest
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.utils.model_meta import FieldInfo

from sources.records.citation import Citation, Knowledge, Stance
from sources.records.record import Record, list_url

AnyField = serializers.Field[Any, Any, Any, Any]
ModelT = TypeVar("ModelT", bound=models.Model)
RecordT = TypeVar("RecordT", bound=Record)


def get_collection(model: type[Record]) -> str:
    """Return the model's URL prefix and basename. One with no page of its own goes by its name."""
    return model.collection or f"{model._meta.model_name}s"


def get_api_url(record: Record, request: HttpRequest) -> str:
    path = f"{list_url(f'api:{get_collection(type(record))}')}{record.slug}/"
    return request.build_absolute_uri(path)


@extend_schema_field({"type": ["string", "number", "boolean", "array", "object"]})
class JSONValueField(serializers.JSONField):
    """Any JSON value. drf-spectacular's schema for a nullable `JSONField` rejects null."""

    def __init__(self, **kwargs: Any) -> None:
        kwargs["allow_null"] = True
        super().__init__(**kwargs)


@extend_schema_field(str)
class RelatedSlugField(serializers.SlugRelatedField[Record]):
    def __init__(self, source: str | None = None, allow_null: bool = False, **kwargs: Any) -> None:
        super().__init__(slug_field="slug", read_only=True, source=source, allow_null=allow_null)


class StringsField(serializers.ListField):
    child = serializers.CharField()


class PartSlugsField(StringsField):
    """Parts that each hold one relation, as a list of slugs. `serializer` has that one field."""

    def __init__(self, serializer: type[serializers.Serializer[Any]]) -> None:
        super().__init__()
        self.serializer = serializer()
        (self.relation,) = self.serializer.fields

    def to_representation(self, data: Any) -> list[str]:
        return [getattr(part, self.relation).slug for part in data.all()]


class ConditionsField(StringsField):
    """Reads the context's `conditions`, a map from a record's id."""

    def __init__(self) -> None:
        super().__init__(read_only=True, help_text="What informants ask of those who use it.")

    def get_attribute(self, instance: Record) -> list[str]:
        return list(self.context["conditions"].get(instance.pk, ()))


class ModelSerializer(serializers.ModelSerializer[ModelT]):
    serializer_related_field = RelatedSlugField
    serializer_field_mapping = {
        **serializers.ModelSerializer.serializer_field_mapping,
        models.JSONField: JSONValueField,
        # A URL may be empty, which the schema's `uri` format would forbid.
        models.URLField: serializers.CharField,
    }

    def get_fields(self) -> dict[str, AnyField]:
        """Mark every field as required, since a response has them all."""
        fields = super().get_fields()
        for field in fields.values():
            field.required = True
        return fields

    def build_standard_field(
        self, field_name: str, model_field: "models.Field[Any, Any]"
    ) -> tuple[type[AnyField], dict[str, Any]]:
        """Leave out the limits on input, since masking a name can make a text longer."""
        field_class, kwargs = super().build_standard_field(field_name, model_field)
        kept = kwargs.keys() & {"allow_blank", "allow_null", "choices", "help_text", "label"}
        return field_class, {name: kwargs[name] for name in kept}


class CitationSerializer(serializers.Serializer[Citation]):
    passage = RelatedSlugField()
    source = RelatedSlugField(source="passage.source")  # type: ignore[assignment]
    locator = serializers.CharField(source="passage.locator")
    stance = serializers.ChoiceField(Stance.values)
    informants = RelatedSlugField(many=True)
    knowledge = serializers.ChoiceField(Knowledge.values)


class RecordSerializer(ModelSerializer[RecordT]):
    #: A new field goes here, after all the others, so that the columns of a CSV keep their places.
    last_fields: ClassVar[tuple[str, ...]] = ()
    #: Fields that the model stores, and that a client cannot write all the same.
    computed_fields: ClassVar[tuple[str, ...]] = ()
    #: Text fields that the model does not store, and that the viewset turns into ones that it does.
    input_fields: ClassVar[tuple[str, ...]] = ()

    url = serializers.SerializerMethodField()
    # These two are shown only where `Meta.fields` names them.
    citations = CitationSerializer(many=True)
    conditions = ConditionsField()

    def get_field_names(self, declared_fields: Mapping[str, object], info: FieldInfo) -> list[str]:
        """Add the fields that every record has to `Meta.fields`."""
        return ["slug", "url", *self.Meta.fields, "status", "review", "version", *self.last_fields]

    def get_url(self, record: RecordT) -> str:
        return get_api_url(record, self.context["request"])
