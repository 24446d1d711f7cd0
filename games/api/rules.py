"""The collections of games, parameters, claims and examples."""

from typing import Any

from rest_framework import serializers

from games.engine.registry import ENGINES
from games.models import Choice, Claim, Example, Game, GameName, Parameter
from sources.evidence import Evidence
from sources.records.api import (
    CitationSerializer,
    Collection,
    PartSerializer,
    RecordSerializer,
    SlugLink,
)
from sources.records.views import CITATIONS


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


class Games(Collection):
    model = Game
    serializer_class = GameSerializer
    links = ("names__language", "names__region", "variants", *CITATIONS)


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
    model = Parameter
    serializer_class = ParameterSerializer
    links = ("choices",)
    filters = ("section", "kind")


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

    def get_witnesses(self, claim: Claim) -> list[dict[str, Any]]:
        if not claim.is_evidence:
            return []
        return [
            {"source": witness.source.slug, "repeated_by": [s.slug for s in witness.repeated_by]}
            for witness in self.context["evidence"].witnesses(claim.citations.all())
        ]


class Claims(Collection):
    model = Claim
    serializer_class = ClaimSerializer
    links = ("emends", "borrowed_from", *CITATIONS)
    filters = ("variant", "parameter", "basis", "adopted")

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        return {"evidence": Evidence.of(records)}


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
    model = Example
    serializer_class = ExampleSerializer
    links = CITATIONS
    filters = ("variant", "kind", "origin")
