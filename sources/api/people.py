"""The API for people and informants."""

from rest_framework import serializers

from sources.api.base import filters
from sources.api.base.serializers import ModelSerializer, RecordSerializer
from sources.api.base.viewsets import WITH_GEOJSON
from sources.api.base.writing import RecordViewSet
from sources.models import Consent, Informant, Person, PersonName
from sources.records.citation import CITATIONS


class PersonNameSerializer(ModelSerializer[PersonName]):
    class Meta:
        model = PersonName
        fields = ["name"]


class PersonSerializer(RecordSerializer[Person]):
    name = serializers.CharField(source="__str__")
    names = PersonNameSerializer(many=True)

    class Meta:
        model = Person
        fields = ["name", "names", "family", "given", "lived", "note"]


class PersonViewSet(RecordViewSet[Person]):
    """Authors, translators and collectors."""

    queryset = Person.objects.all()
    serializer_class = PersonSerializer
    relations = ("names",)
    filterset_fields = ["status"]
    ordering_fields = {"family": "family", "given": "given"}


class InformantSerializer(RecordSerializer[Informant]):
    name = serializers.CharField(source="__str__", help_text="The name that may be shown.")
    pseudonym = serializers.SerializerMethodField()
    description = serializers.CharField(source="gloss")

    class Meta:
        model = Informant
        fields = [
            *("name", "kind", "consent", "pseudonym", "description"),
            *("region", "collector", "fieldwork", "citations"),
        ]

    def get_pseudonym(self, informant: Informant) -> str:
        return informant.pseudonym if informant.consent == Consent.PSEUDONYM else ""


class InformantFilterSet(filters.RecordFilterSet):
    region = filters.RegionFilter()
    fieldwork = filters.DateFilter("fieldwork", label="Heard")

    class Meta:
        model = Informant
        fields = ["kind", "consent", "collector", "status"]


class InformantViewSet(RecordViewSet[Informant]):
    """Those on whose word the sources report. No token reveals a hidden name."""

    queryset = Informant.objects.all()
    serializer_class = InformantSerializer
    relations = ("region", "collector", *CITATIONS)
    filterset_class = InformantFilterSet
    # Not by name: a pseudonym's place in the list would hint at the name behind it.
    ordering_fields = {"fieldwork": "fieldwork_from"}
    list_renderer_classes = WITH_GEOJSON
