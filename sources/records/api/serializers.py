"""A record as the API shows it: links are slugs, and parts are lists."""

from typing import Any

from django.db import models
from rest_framework import serializers
from rest_framework.reverse import reverse

from sources.records.citation import Knowledge, Stance
from sources.records.record import Record


def collection_of(model: type[Record]) -> str:
    """A kind with no page of its own goes by its name."""
    return model.collection or f"{model._meta.model_name}s"


def address_of(record: Record, request: Any) -> str:
    return reverse(f"api:{collection_of(type(record))}-detail", [record.slug], request=request)


class SlugLink(serializers.SlugRelatedField[Any]):
    def __init__(self, **options: Any) -> None:
        reading = {name: options[name] for name in ("source", "allow_null") if name in options}
        super().__init__(slug_field="slug", read_only=True, **reading)


class PartSerializer(serializers.ModelSerializer[Any]):
    serializer_related_field = SlugLink
    # An address may be empty, and so is no URI to the schema.
    serializer_field_mapping = {
        **serializers.ModelSerializer.serializer_field_mapping,
        models.URLField: serializers.CharField,
    }


class CitationSerializer(serializers.Serializer[Any]):
    passage = SlugLink()
    source = SlugLink(source="passage.source")  # type: ignore[assignment]
    locator = serializers.CharField(source="passage.locator")
    stance = serializers.ChoiceField(Stance.values)
    informants = SlugLink(many=True)
    knowledge = serializers.ChoiceField(Knowledge.values)


# It adds what every record has to the `fields` that a subclass names.
class RecordSerializer(PartSerializer):
    url = serializers.SerializerMethodField()

    def get_field_names(self, declared_fields: Any, info: Any) -> list[str]:
        return ["slug", "url", *self.Meta.fields, "status", "review", "version"]

    def get_url(self, record: Record) -> str:
        return address_of(record, self.context["request"])
