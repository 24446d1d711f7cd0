"""The API for sources and passages."""

from rest_framework import serializers

from sources.api.base import filters
from sources.api.base.serializers import ModelSerializer, RecordSerializer
from sources.api.base.writing import RecordViewSet
from sources.fieldwork.consent.standing import conditions_on_passages, conditions_on_sources
from sources.models import Contributor, Informant, Passage, Person, Source
from sources.reading.evidence import Evidence


class WordingField(serializers.CharField):
    """A passage's own words, which are empty for a user who may not see them."""

    def get_attribute(self, instance: Passage) -> str:
        return str(getattr(self.context["evidence"].wording(instance), str(self.field_name)))


class ContributorSerializer(ModelSerializer[Contributor]):
    class Meta:
        model = Contributor
        fields = ["person", "role"]


class SourceSerializer(RecordSerializer[Source]):
    contributors = ContributorSerializer(many=True)

    class Meta:
        model = Source
        fields = [
            *("type", "title", "citation_label", "contributors", "container_title", "volume"),
            *("issue", "page", "publisher", "publisher_place", "issued", "language", "doi", "isbn"),
            *("address", "other_variables", "note", "not_established", "rights", "rights_note"),
            *("consulted", "known_through", "mode", "informants", "region", "period", "conditions"),
        ]


class SourceFilterSet(filters.RecordFilterSet):
    person = filters.RecordFilter("contributors__person", model=Person)
    informant = filters.RecordFilter("informants", model=Informant)
    region = filters.RegionFilter()
    issued = filters.DateFilter("issued", label="Issued")

    class Meta:
        model = Source
        fields = ["type", "language", "rights", "consulted", "known_through", "mode", "status"]


class SourceViewSet(RecordViewSet[Source]):
    """Works and interviews, described with the variables of the Citation Style Language."""

    queryset = Source.objects.all()
    serializer_class = SourceSerializer
    relations = ("contributors", "language", "known_through", "informants", "region")
    filterset_class = SourceFilterSet
    ordering_fields = {
        "title": "title",
        "citation_label": "citation_label",
        "issued": "issued_from",
    }

    def get_batch_context(self, objects: list[Source]) -> dict[str, object]:
        return {"conditions": conditions_on_sources(objects)}


class PassageSerializer(RecordSerializer[Passage]):
    last_fields = ("clip",)

    words = WordingField(help_text="What its anchor finds in an attached text.")
    quotation = WordingField()
    translation = WordingField()
    clip = serializers.SerializerMethodField(
        help_text="The URL of its span of a recording, if that may be played."
    )

    class Meta:
        model = Passage
        fields = [
            *("source", "locator", "address", "summary", "anchor", "repeats", "repeat_reason"),
            *("recording", "starts_at", "ends_at", "speakers", "embargoed_until", "conditions"),
            *("words", "quotation", "translation"),
        ]

    def get_clip(self, passage: Passage) -> str | None:
        path = self.context["evidence"].clip_url(passage)
        return self.context["request"].build_absolute_uri(path) if path else None


class PassageFilterSet(filters.RecordFilterSet):
    speaker = filters.RecordFilter("speakers", model=Informant)

    class Meta:
        model = Passage
        fields = ["source", "repeats", "recording", "status"]


class PassageViewSet(RecordViewSet[Passage]):
    """Places in the sources. Where the rights are restricted, their words need a token."""

    queryset = Passage.objects.all()
    serializer_class = PassageSerializer
    relations = ("repeats", "recording", "speakers")
    filterset_class = PassageFilterSet
    ordering_fields = {"source": "source__slug", "locator": "locator"}

    def get_batch_context(self, objects: list[Passage]) -> dict[str, object]:
        return {
            "evidence": Evidence(objects, None if self.as_visitor else self.request.user),
            "conditions": conditions_on_passages(objects),
        }
