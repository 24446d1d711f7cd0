"""The API's collections of works, passages, people and places."""

from typing import Any

from rest_framework import serializers

from sources.consent.standing import conditions_on_passages, conditions_on_sources
from sources.evidence import Evidence
from sources.files.api import Files, Transcripts
from sources.models import (
    Contributor,
    Informant,
    Language,
    Passage,
    Person,
    PersonName,
    Region,
    RegionName,
    Source,
)
from sources.records.api import CitationSerializer, Collection, PartSerializer, RecordSerializer
from sources.records.views import CITATIONS


class Conditions(serializers.ListField):
    """What informants ask of those who use the record."""

    child = serializers.CharField()

    def __init__(self) -> None:
        super().__init__(read_only=True)

    def get_attribute(self, instance: Any) -> Any:
        return self.context["conditions"].get(instance.pk, [])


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
            "type",
            "title",
            "citation_label",
            "contributors",
            "container_title",
            "volume",
            "issue",
            "page",
            "publisher",
            "publisher_place",
            "issued",
            "language",
            "doi",
            "isbn",
            "address",
            "other_variables",
            "note",
            "not_established",
            "rights",
            "rights_note",
            "consulted",
            "known_through",
            "mode",
            "informants",
            "region",
            "period",
            "conditions",
        ]


class Sources(Collection):
    model = Source
    serializer_class = SourceSerializer
    links = ("contributors", "language", "known_through", "informants", "region")
    filters = ("type", "language", "rights", "consulted")

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        return {"conditions": conditions_on_sources(records)}


class PassageSerializer(RecordSerializer):
    conditions = Conditions()

    class Meta:
        model = Passage
        fields = [
            "source",
            "locator",
            "address",
            "summary",
            "anchor",
            "repeats",
            "repeat_reason",
            "conditions",
            "recording",
            "starts_at",
            "ends_at",
        ]

    def to_representation(self, instance: Passage) -> dict[str, Any]:
        wording = self.context["evidence"].wording(instance)
        shown = {name: getattr(wording, name) for name in ("words", "quotation", "translation")}
        return super().to_representation(instance) | shown


class Passages(Collection):
    model = Passage
    serializer_class = PassageSerializer
    links = ("repeats", "recording")
    filters = ("source", "repeats", "recording")

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        return {
            "evidence": Evidence(records, self.request.user),
            "conditions": conditions_on_passages(records),
        }


class PersonNameSerializer(PartSerializer):
    class Meta:
        model = PersonName
        fields = ["name"]


class PersonSerializer(RecordSerializer):
    name = serializers.CharField(source="__str__")
    names = PersonNameSerializer(many=True)

    class Meta:
        model = Person
        fields = ["name", "names", "family", "given", "lived", "note"]


class People(Collection):
    model = Person
    serializer_class = PersonSerializer
    links = ("names",)


class InformantSerializer(RecordSerializer):
    name = serializers.CharField(source="__str__")
    pseudonym = serializers.SerializerMethodField()
    description = serializers.CharField(source="gloss")
    citations = CitationSerializer(many=True)

    class Meta:
        model = Informant
        fields = [
            "name",
            "kind",
            "consent",
            "pseudonym",
            "description",
            "region",
            "collector",
            "fieldwork",
            "citations",
        ]

    def get_pseudonym(self, informant: Informant) -> str:
        return informant.pseudonym if informant.is_secret else ""


class Informants(Collection):
    model = Informant
    serializer_class = InformantSerializer
    links = ("region", "collector", *CITATIONS)
    filters = ("kind", "region", "collector")


class RegionNameSerializer(PartSerializer):
    class Meta:
        model = RegionName
        fields = ["name", "note"]


class RegionSerializer(RecordSerializer):
    names = RegionNameSerializer(many=True)

    class Meta:
        model = Region
        fields = ["name", "names", "parent", "latitude", "longitude", "note"]


class Regions(Collection):
    model = Region
    serializer_class = RegionSerializer
    links = ("names", "parent")
    filters = ("parent",)


class LanguageSerializer(RecordSerializer):
    class Meta:
        model = Language
        fields = ["name", "glottocode", "tag", "note"]


class Languages(Collection):
    model = Language
    serializer_class = LanguageSerializer


COLLECTIONS = (Sources, Passages, People, Informants, Regions, Languages, Files, Transcripts)
