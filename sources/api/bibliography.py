"""The API for sources and passages."""

from django.core.exceptions import ValidationError
from rest_framework import serializers

from sources.api.base import filters
from sources.api.base.bodies import Snapshot
from sources.api.base.serializers import ModelSerializer, RecordSerializer
from sources.api.base.views import Data
from sources.api.base.writing import RecordViewSet
from sources.fieldwork.consent.standing import conditions_on_passages, conditions_on_sources
from sources.models import Contributor, Informant, Passage, Person, Source
from sources.reading.evidence import Evidence
from sources.records.documents import Document, assign
from sources.texts.quotations import Copy, QuotationError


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
    input_fields = ("words",)

    words = WordingField(
        help_text="What its anchor finds in an attached text. Write them to have the anchor made."
    )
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

    def get_new_values(self, body: Data) -> Document:
        values = super().get_new_values(body)
        if body.get("words") in (None, ""):
            return values
        return values | _anchor_words(Passage(), values, body["words"])

    def get_changes(self, body: Data, snapshot: Snapshot, is_fresh: bool) -> Document:
        values = super().get_changes(body, snapshot, is_fresh)
        words = body.get("words", snapshot.data["words"])
        if words == snapshot.data["words"]:
            return values
        if "url" in body and not is_fresh:
            # They may be unedited, and the words of a copy that has since been replaced.
            self.ignored += ("words",)
            return values
        return values | _anchor_words(Passage.objects.get(pk=snapshot.instance.pk), values, words)


def _anchor_words(passage: Passage, values: Document, words: object) -> Document:
    """Return the anchor of the `words` that a client wrote, unless the passage's has them."""
    assign(passage, {n: values[n] for n in ("source", "locator", "anchor") if n in values})
    passage.clean_fields(exclude=[f.name for f in Passage._meta.fields if f.name != "anchor"])
    if not (words is None or isinstance(words, str)):
        raise ValidationError({"words": "This must be text."})
    if not words:
        return {} if "anchor" in values else {"anchor": ""}
    if "source" in values and values["source"] is None:
        raise ValidationError({"source": "This field cannot be null."})
    if (copy := Copy.of(passage.source)) is None:
        message = f"{passage.source} has no copy attached. Send them as its quotation."
        raise ValidationError({"words": message})
    anchored = copy.span_of(passage.anchor)
    try:
        anchor = copy.anchor(copy.find(words, passage.locator, anchored))
    except QuotationError as error:
        raise ValidationError({"words": str(error)}) from None
    if anchored and anchor == copy.anchor(anchored):
        return {}
    if values.get("anchor"):
        raise ValidationError({"words": "The anchor marks other words. Give one or the other."})
    return {"anchor": anchor}
