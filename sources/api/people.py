"""The collections of people and informants."""

from rest_framework import serializers

from sources.api.base.serializers import CitationSerializer, PartSerializer, RecordSerializer
from sources.api.base.writing import WritableCollection
from sources.api.filters import in_region, overlapping
from sources.models import Consent, Informant, Person, PersonName
from sources.records.citation import CITATIONS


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


class People(WritableCollection):
    """Authors, translators and collectors."""

    model = Person
    serializer_class = PersonSerializer
    links = ("names",)
    orders = {"family": "family", "given": "given"}


class InformantSerializer(RecordSerializer):
    name = serializers.CharField(source="__str__", help_text="The name that may be shown.")
    pseudonym = serializers.SerializerMethodField()
    description = serializers.CharField(source="gloss")
    citations = CitationSerializer(many=True)

    class Meta:
        model = Informant
        fields = [
            *("name", "kind", "consent", "pseudonym", "description"),
            *("region", "collector", "fieldwork", "citations"),
        ]

    def get_pseudonym(self, informant: Informant) -> str:
        return informant.pseudonym if informant.consent == Consent.PSEUDONYM else ""


class Informants(WritableCollection):
    """Those on whose word the sources report. No reply holds a hidden name, whatever the token."""

    model = Informant
    serializer_class = InformantSerializer
    links = ("region", "collector", *CITATIONS)
    filters = (
        *("kind", "consent", "collector"),
        in_region(),
        overlapping("fieldwork", "Heard", "fieldwork"),
    )
    # Not by name: a pseudonym's place in the list would hint at the name behind it.
    orders = {"fieldwork": "fieldwork_from"}
    is_placed = True
