"""The collections of sources and passages."""

from typing import Any

from rest_framework import serializers

from sources.api.base.serializers import PartSerializer, RecordSerializer
from sources.api.base.writing import WritableCollection
from sources.api.filters import in_region, on_link, overlapping
from sources.fieldwork.consent.standing import conditions_on_passages, conditions_on_sources
from sources.models import Contributor, Informant, Passage, Person, Source
from sources.reading.evidence import Evidence


class Conditions(serializers.ListField):
    child = serializers.CharField()

    def __init__(self) -> None:
        super().__init__(read_only=True, help_text="What informants ask of those who use it.")

    def get_attribute(self, instance: Any) -> Any:
        return self.context["conditions"].get(instance.pk, [])


class Words(serializers.CharField):
    """Empty for a reader who may not see a passage's own words."""

    def get_attribute(self, instance: Any) -> Any:
        return getattr(self.context["evidence"].wording(instance), str(self.field_name))


class ContributorSerializer(PartSerializer):
    class Meta:
        model = Contributor
        fields = ["person", "role"]


class SourceSerializer(RecordSerializer):
    contributors = ContributorSerializer(many=True)
    conditions = Conditions()

    class Meta:
        model = Source
        fields = [
            *("type", "title", "citation_label", "contributors", "container_title", "volume"),
            *("issue", "page", "publisher", "publisher_place", "issued", "language", "doi", "isbn"),
            *("address", "other_variables", "note", "not_established", "rights", "rights_note"),
            *("consulted", "known_through", "mode", "informants", "region", "period", "conditions"),
        ]


class Sources(WritableCollection):
    """Works and interviews, described with the variables of the Citation Style Language."""

    model = Source
    serializer_class = SourceSerializer
    links = ("contributors", "language", "known_through", "informants", "region")
    filters = (
        *("type", "language", "rights", "consulted", "known_through", "mode"),
        on_link("person", "contributors__person", Person),
        on_link("informant", "informants", Informant),
        in_region(),
        overlapping("issued", "Issued", "issued"),
    )
    orders = {"title": "title", "citation_label": "citation_label", "issued": "issued_from"}

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        return {"conditions": conditions_on_sources(records)}


class PassageSerializer(RecordSerializer):
    conditions = Conditions()
    words = Words(help_text="What its anchor finds in an attached text.")
    quotation = Words()
    translation = Words()
    clip = serializers.SerializerMethodField(
        help_text="The address of its span of a recording, if that may be played."
    )

    class Meta:
        model = Passage
        fields = [
            *("source", "locator", "address", "summary", "anchor", "repeats", "repeat_reason"),
            *("recording", "starts_at", "ends_at", "speakers", "embargoed_until", "conditions"),
            *("words", "quotation", "translation", "clip"),
        ]

    def get_clip(self, passage: Passage) -> str | None:
        address = self.context["evidence"].clip_address(passage)
        return self.context["request"].build_absolute_uri(address) if address else None


class Passages(WritableCollection):
    """Places in the sources. Where the rights are restricted, their words need a token."""

    model = Passage
    serializer_class = PassageSerializer
    links = ("repeats", "recording", "speakers")
    filters = ("source", "repeats", "recording", on_link("speaker", "speakers", Informant))
    orders = {"source": "source__slug", "locator": "locator"}

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        return {
            "evidence": Evidence(records, self.reader),
            "conditions": conditions_on_passages(records),
        }
