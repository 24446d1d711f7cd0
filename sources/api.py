"""The API's collections of works, passages, people and places."""

from typing import Any

from rest_framework import serializers

from sources.evidence import Evidence
from sources.files.api import Files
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


class ContributorSerializer(PartSerializer):
    class Meta:
        model = Contributor
        fields = ["person", "role"]


class SourceSerializer(RecordSerializer):
    contributors = ContributorSerializer(many=True)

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
        ]


class Sources(Collection):
    model = Source
    serializer_class = SourceSerializer
    links = ("contributors", "language", "known_through")
    filters = ("type", "language", "rights", "consulted")


class PassageSerializer(RecordSerializer):
    class Meta:
        model = Passage
        fields = ["source", "locator", "address", "summary", "anchor", "repeats", "repeat_reason"]

    def to_representation(self, instance: Passage) -> dict[str, Any]:
        wording = self.context["evidence"].wording(instance)
        shown = {name: getattr(wording, name) for name in ("words", "quotation", "translation")}
        return super().to_representation(instance) | shown


class Passages(Collection):
    model = Passage
    serializer_class = PassageSerializer
    links = ("repeats",)
    filters = ("source", "repeats")

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        return {"evidence": Evidence(records, self.request.user)}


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


COLLECTIONS = (Sources, Passages, People, Informants, Regions, Languages, Files)
