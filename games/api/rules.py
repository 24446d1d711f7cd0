"""The collections of games, parameters, claims and examples."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.api.facets import CLAIM_FILTERS
from games.engine.registry import ENGINES
from games.models import Choice, Claim, ClaimCitation, Example, Game, GameName, Parameter
from games.models.game import GameCitation
from games.reading.claim_list import EveryClaim
from sources.api.base.schemas import ANYTHING, FLAG, TEXT, WHOLE, list_of, object_of, or_null
from sources.api.base.serializers import (
    CitationSerializer,
    PartSerializer,
    RecordSerializer,
    SlugLink,
)
from sources.api.base.viewsets import Collection
from sources.api.base.writing import WritableCollection
from sources.api.filters import WITH_GUESSES, on_link, resting_on
from sources.reading.evidence import Evidence
from sources.records.citation import CITATIONS

PLAYABLE = object_of(
    {
        "engine": TEXT,
        "fixed": ANYTHING,
        "choices": list_of(TEXT),
        "bounds": or_null(list_of(WHOLE)),
        "core": FLAG,
    }
)
WITNESS = object_of({"source": TEXT, "repeated_by": list_of(TEXT)})


class GameNameSerializer(PartSerializer):
    class Meta:
        model = GameName
        fields = ["name", "language", "region", "passage"]


class GameSerializer(RecordSerializer):
    names = GameNameSerializer(many=True)
    variants = SlugLink(many=True)
    citations = CitationSerializer(many=True)

    class Meta:
        model = Game
        fields = ["name", "names", "summary", "variants", "citations"]


class Games(WritableCollection):
    """Games by their names. One may have no variant at all."""

    model = Game
    serializer_class = GameSerializer
    links = ("names__language", "names__region", "variants", *CITATIONS)
    filters = resting_on(GameCitation)
    orders = {"name": "name"}


class ChoiceSerializer(PartSerializer):
    class Meta:
        model = Choice
        fields = ["value", "label"]


class ParameterSerializer(RecordSerializer):
    choices = ChoiceSerializer(many=True)
    engines = serializers.SerializerMethodField()

    class Meta:
        model = Parameter
        fields = ["name", "question", "kind", "choices", "section", "position", "engines"]

    @extend_schema_field(list_of(PLAYABLE))
    def get_engines(self, parameter: Parameter) -> list[dict[str, Any]]:
        """What each engine that reads it can play."""
        return [
            {
                "engine": name,
                "fixed": declared.fixed,
                "choices": declared.choices,
                "bounds": declared.bounds,
                "core": declared.core,
            }
            for name, engine in ENGINES.items()
            if (declared := engine.declared(parameter.slug))
        ]


class Parameters(Collection):
    """The questions that rules answer."""

    model = Parameter
    serializer_class = ParameterSerializer
    links = ("choices",)
    filters = ("section", "kind")
    orders = {"name": "name", "position": "position"}


class ClaimSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)
    executable = serializers.BooleanField(source="is_executable")
    witnesses = serializers.SerializerMethodField()

    class Meta:
        model = Claim
        fields = [
            "variant",
            "parameter",
            "value",
            "statement",
            "basis",
            "adopted",
            "executable",
            "rationale",
            "emends",
            "borrowed_from",
            "citations",
            "witnesses",
        ]

    @extend_schema_field(list_of(WITNESS))
    def get_witnesses(self, claim: Claim) -> list[dict[str, Any]]:
        if not claim.is_evidence:
            return []
        return [
            {"source": witness.source.slug, "repeated_by": [s.slug for s in witness.repeated_by]}
            for witness in self.context["evidence"].witnesses(claim.citations.all())
        ]


class Claims(WritableCollection):
    """Each variant's answers to the parameters. Rivals stand side by side; one may be adopted."""

    model = Claim
    serializer_class = ClaimSerializer
    links = ("emends", "borrowed_from", *CITATIONS)
    filters = (
        *("variant", "parameter", "basis", "adopted"),
        on_link("game", "variant__game", Game),
        *CLAIM_FILTERS,
        *resting_on(ClaimCitation),
        WITH_GUESSES,
    )
    orders = {"variant": "variant__slug", "parameter": "parameter__slug", "basis": "basis"}

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        return {"evidence": Evidence.of(records)}

    def listing(self, rows: Any, show: Any) -> HttpResponse:
        return super().listing(EveryClaim(rows) if self._is_asked_by() else rows, show)

    def _is_asked_by(self, *names: str) -> bool:
        """Whether the public list is asked for, with these filters and no others."""
        asked = self.request.query_params.keys() - {"page", "page_size", "format"}
        return asked == set(names) and not self.sees_all


class ExampleSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)

    class Meta:
        model = Example
        fields = [
            "variant",
            "title",
            "kind",
            "origin",
            "given",
            "expected",
            "printed_result",
            "note",
            "citations",
        ]


class Examples(Collection):
    """Cases that an engine must get right, printed in a source or constructed from its rule."""

    model = Example
    serializer_class = ExampleSerializer
    links = CITATIONS
    filters = ("variant", "kind", "origin")
    orders = {"title": "title"}
