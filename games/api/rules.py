"""The API for games, parameters, conventions and examples."""

from collections.abc import Iterable
from typing import Any, TypedDict

from rest_framework import serializers

from games.api.rulebooks import ConventionalAnswerSerializer
from games.engine.registry import ENGINES
from games.models import Choice, Convention, Example, Game, GameName, Parameter
from games.models.game import GameCitation
from sources.api.base import filters
from sources.api.base.serializers import ModelSerializer, RecordSerializer, RelatedSlugField
from sources.api.base.viewsets import ReadOnlyRecordViewSet
from sources.api.base.writing import RecordViewSet
from sources.records.citation import CITATIONS


class Column(TypedDict):
    name: str
    label: str
    kind: str
    choices: Iterable[str]
    bounds: Iterable[int] | None
    names_the_row: bool


class EngineSupport(TypedDict):
    engine: str
    fixed: Any
    choices: Iterable[str]
    bounds: Iterable[int] | None
    core: bool
    by_players: bool
    columns: list[Column]


class GameNameSerializer(ModelSerializer[GameName]):
    class Meta:
        model = GameName
        fields = ["name", "language", "region", "passage"]


class GameSerializer(RecordSerializer[Game]):
    names = GameNameSerializer(many=True)
    variants = RelatedSlugField(many=True)

    class Meta:
        model = Game
        fields = ["name", "names", "summary", "variants", "citations"]


class GameFilterSet(filters.CitedFilterSet):
    citation_model = GameCitation

    class Meta:
        model = Game
        fields = ["status"]


class GameViewSet(RecordViewSet[Game]):
    """Games by their names. One may have no variant at all."""

    queryset = Game.objects.all()
    serializer_class = GameSerializer
    relations = ("names__language", "names__region", "variants", *CITATIONS)
    filterset_class = GameFilterSet
    ordering_fields = {"name": "name"}


class ChoiceSerializer(ModelSerializer[Choice]):
    class Meta:
        model = Choice
        fields = ["value", "label"]


class ParameterSerializer(RecordSerializer[Parameter]):
    choices = ChoiceSerializer(many=True)
    engines = serializers.SerializerMethodField()
    last_fields = ("if_true", "if_false")

    class Meta:
        model = Parameter
        fields = ["name", "question", "kind", "choices", "section", "position", "engines"]

    def get_engines(self, parameter: Parameter) -> list[EngineSupport]:
        """The values that each engine can play, for the engines that read this parameter."""
        return [
            {
                "engine": name,
                "fixed": declared.fixed,
                "choices": declared.choices,
                "bounds": declared.bounds,
                "core": declared.core,
                "by_players": declared.by_players,
                "columns": [
                    {
                        "name": column.name,
                        "label": column.label,
                        "kind": column.kind,
                        "choices": column.choices,
                        "bounds": column.bounds,
                        "names_the_row": column.name in declared.key,
                    }
                    for column in declared.columns
                ],
            }
            for name, engine in ENGINES.items()
            if (declared := engine.question(parameter.slug))
        ]


class ParameterViewSet(RecordViewSet[Parameter]):
    """The questions that rules answer."""

    queryset = Parameter.objects.all()
    serializer_class = ParameterSerializer
    relations = ("choices",)
    filterset_fields = ["section", "kind", "status"]
    ordering_fields = {"name": "name", "position": "position"}


class ConventionSerializer(RecordSerializer[Convention]):
    answers = ConventionalAnswerSerializer(many=True)

    class Meta:
        model = Convention
        fields = ["name", "description", "answers"]


class ConventionViewSet(ReadOnlyRecordViewSet[Convention]):
    """Sets of editorial answers, which a variant may take for what its source leaves unsaid."""

    queryset = Convention.objects.all()
    serializer_class = ConventionSerializer
    relations = ("answers",)
    filterset_fields = ["review"]
    ordering_fields = {"name": "name"}


class ExampleSerializer(RecordSerializer[Example]):
    class Meta:
        model = Example
        fields = [
            *("variant", "title", "kind", "origin", "given", "expected", "printed_result", "note"),
            "citations",
        ]


class ExampleViewSet(RecordViewSet[Example]):
    """Cases that an engine must get right, printed in a source or constructed from its rule."""

    queryset = Example.objects.all()
    serializer_class = ExampleSerializer
    relations = CITATIONS
    filterset_fields = ["variant", "kind", "origin", "status"]
    ordering_fields = {"title": "title"}
