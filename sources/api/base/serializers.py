"""A record as the API shows it: links are slugs, and parts are lists."""

from typing import Any

from django.db import models
from rest_framework import serializers

from sources.api.base.readers import Quick
from sources.records.citation import Knowledge, Stance
from sources.records.record import Record, list_address


def collection_of(model: type[Record]) -> str:
    """A kind with no page of its own goes by its name."""
    return model.collection or f"{model._meta.model_name}s"


def address_of(record: Record, request: Any) -> str:
    return f"{site_of(request)}{list_address(f'api:{collection_of(type(record))}')}{record.slug}/"


def site_of(request: Any) -> str:
    """Kept on the request, since checking its host for each record is slow."""
    if "site" not in vars(request):
        request.site = request.build_absolute_uri("/").removesuffix("/")
    return str(request.site)


class SlugLink(serializers.SlugRelatedField[Any]):
    def __init__(self, **options: Any) -> None:
        reading = {name: options[name] for name in ("source", "allow_null") if name in options}
        super().__init__(slug_field="slug", read_only=True, **reading)


class PartSerializer(Quick, serializers.ModelSerializer[Any]):
    serializer_related_field = SlugLink
    # An address may be empty, and so is no URI to the schema.
    serializer_field_mapping = {
        **serializers.ModelSerializer.serializer_field_mapping,
        models.URLField: serializers.CharField,
    }


class CitationSerializer(Quick, serializers.Serializer[Any]):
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
