"""The API for variants, with `play/`, `evaluate/` and `odds/`."""

from dataclasses import asdict
from functools import cached_property
from typing import Any, TypedDict

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import playing, rulebooks
from games.engine.core.adoption import claimed_as
from games.engine.core.errors import EngineError, MoveError
from games.engine.registry import ENGINES
from games.lab.odds.report import odds_of, spreadsheet
from games.models import Variant
from games.research.browsing import Browse
from games.research.counting import having
from games.research.traits import MAX_PLAYERS
from games.rules.departures import departure_json
from games.rules.outlines import outlines, prefetch_departures
from games.rules.playing import evaluate, sit_down
from games.rules.rulebook import IMPOSSIBLE, INCOMPLETE, NO_ENGINE, PLAYABLE, Readiness, Rulebook
from sources.api.base import filters
from sources.api.base.parameters import Parameter
from sources.api.base.renderers import CSVRenderer, csv_response
from sources.api.base.serializers import RecordSerializer, StringsField
from sources.api.base.views import Data
from sources.api.base.viewsets import WITH_GEOJSON
from sources.api.base.writing import RecordViewSet
from sources.models import Informant, Source
from sources.records.citation import CITATIONS
from sources.records.queries.expressions import among
from sources.records.queries.memo import memoized
from sources.records.record import Record
from sources.records.slugs import get_public_record

MAX_CENTURY = 100
MAX_RULES = 20
FAMILIES = list(dict.fromkeys(engine.family.name for engine in ENGINES.values()))
RULES = Parameter(help_text="A JSON map from parameter to value, over the adopted claims.")


class ReadinessSerializer(serializers.Serializer[Readiness]):
    state = serializers.ChoiceField([PLAYABLE, INCOMPLETE, IMPOSSIBLE, NO_ENGINE])
    detail = serializers.CharField()
    parameters = StringsField()


class PlayerRange(TypedDict):
    fewest: int
    most: int


class VariantSerializer(RecordSerializer[Variant]):
    engine = serializers.SerializerMethodField()
    readiness = serializers.SerializerMethodField()
    players = serializers.SerializerMethodField()
    bases = serializers.SerializerMethodField()
    rules = serializers.SerializerMethodField()
    family = serializers.ChoiceField(FAMILIES, allow_null=True)
    conventional_answers = serializers.SerializerMethodField()
    not_applicable = serializers.SerializerMethodField()
    described = serializers.SerializerMethodField()
    departures = serializers.SerializerMethodField()
    last_fields = (
        *("family", "convention", "conventional_answers"),
        *("not_applicable", "described", "departures"),
    )

    class Meta:
        model = Variant
        fields = [
            *("name", "game", "summary", "region", "collector", "period", "recorded", "engine"),
            *("reconstruction", "citations", "readiness", "players", "bases", "rules"),
        ]

    def get_engine(self, variant: Variant) -> str | None:
        return variant.engine or None

    @extend_schema_field(ReadinessSerializer)
    def get_readiness(self, variant: Variant) -> Data:
        return asdict(self._rulebook(variant).readiness)

    def get_players(self, variant: Variant) -> PlayerRange | None:
        seats = self._rulebook(variant).seats
        return {"fewest": seats[0], "most": seats[-1]} if seats else None

    def get_bases(self, variant: Variant) -> dict[str, int]:
        """How many adopted claims and `conventional_answers` have each basis."""
        return self._rulebook(variant).tally

    def get_rules(self, variant: Variant) -> dict[str, Any]:
        """A map from parameter to adopted or conventional value. A table's is a list of rows."""
        rulebook = self._rulebook(variant)
        unplayed = rulebook.convention_answers.keys() - rulebook.grounds.keys()
        return {name: value for name, value in rulebook.values().items() if name not in unplayed}

    @extend_schema_field(rulebooks.ConventionalAnswerSerializer(many=True))
    def get_conventional_answers(self, variant: Variant) -> object:
        """The convention's answers that are played, since no claim is adopted in their place."""
        answers = self._rulebook(variant).conventional.values()
        return list(map(self._answers.to_representation, answers))

    @extend_schema_field(rulebooks.NotApplicableSerializer(many=True))
    def get_not_applicable(self, variant: Variant) -> object:
        return rulebooks.not_applicable(self._rulebook(variant).idle)

    def get_described(self, variant: Variant) -> list[str]:
        """The parameters that have an adopted claim which its engine does not read."""
        rulebook = self._rulebook(variant)
        read = rulebook.engine.questions if rulebook.engine else ()
        return sorted({name for name in map(claimed_as, rulebook.adopted) if name not in read})

    @extend_schema_field(rulebooks.DepartureSerializer(many=True))
    def get_departures(self, variant: Variant) -> object:
        """Empty unless a stand-in is played."""
        return list(map(departure_json, self._rulebook(variant).departures))

    @cached_property
    def _answers(self) -> rulebooks.ConventionalAnswerSerializer:
        """One for the whole list, since a serializer is slow to make."""
        return rulebooks.ConventionalAnswerSerializer()

    def _rulebook(self, variant: Variant) -> Rulebook:
        rulebook: Rulebook = self.context["rulebooks"][variant.pk]
        return rulebook


class VariantFilterSet(filters.RecordFilterSet):
    family = filters.ChoiceFilter(method="filter_family", choices=FAMILIES)
    region = filters.RegionFilter()
    during = filters.DateFilter("period", "recorded", label="Played, or else recorded,")
    recorded = filters.DateFilter("recorded", label="Recorded")
    # The rest are the site's facets, and answer through the same code.
    period = filters.IntegerFilter(
        method="filter_trait", max_value=MAX_CENTURY, help_text="The century of `during`."
    )
    players = filters.IntegerFilter(
        method="filter_trait", max_value=MAX_PLAYERS, help_text="For so many players."
    )
    source = filters.RecordFilter(
        method="filter_trait", model=Source, help_text="It or a claim is supported by this source."
    )
    informant = filters.RecordFilter(
        method="filter_trait", model=Informant, help_text="It or a claim is supported by them."
    )
    pack = filters.TextFilter(
        method="filter_answer", help_text="With this answer to the parameter `pack`."
    )
    rule = filters.ListFilter(
        method="filter_answer",
        max_length=MAX_RULES,
        help_text="PARAMETER:VALUE, with a choice by name and any other value as compact JSON.",
    )
    guesses = filters.GuessesFilter()

    class Meta:
        model = Variant
        fields = ["game", "collector", "engine", "convention", "reconstruction", "status"]

    def filter_family(
        self, queryset: QuerySet[Variant], name: str, value: str
    ) -> QuerySet[Variant]:
        return queryset.filter(engine__in=[n for n, e in ENGINES.items() if e.family.name == value])

    def filter_trait(
        self, queryset: QuerySet[Variant], name: str, value: Record | int
    ) -> QuerySet[Variant]:
        trait = value if isinstance(value, int) else value.pk
        return queryset.filter(pk__in=among(having(name, [trait], self.with_guesses)))

    def filter_answer(
        self, queryset: QuerySet[Variant], name: str, value: str | list[str]
    ) -> QuerySet[Variant]:
        answers = {name: [value] if isinstance(value, str) else value}
        return queryset.filter(
            pk__in=among(Browse(answers, "", self.with_guesses).variants() or ())
        )


class VariantViewSet(RecordViewSet[Variant]):
    """Games as played in one place and time, according to someone."""

    queryset = Variant.objects.all()
    serializer_class = VariantSerializer
    relations = ("region", "collector", "convention", *CITATIONS)
    filterset_class = VariantFilterSet
    ordering_fields = {
        "name": "name",
        "game": "game__slug",
        "period": "period_from",
        "recorded": "recorded_from",
    }
    list_renderer_classes = WITH_GEOJSON

    def get_batch_context(self, objects: list[Variant]) -> dict[str, object]:
        found = outlines(objects, self.include_hidden)
        prefetch_departures(found, self.include_hidden)
        return {"rulebooks": {rulebook.variant.pk: rulebook for rulebook in found}}

    def handle_exception(self, exc: Exception) -> Response:
        if not isinstance(exc, EngineError):
            return super().handle_exception(exc)
        move = {"move": exc.move, "index": exc.index} if isinstance(exc, MoveError) else {}
        body = {"detail": exc.detail, **move, "rules": exc.rules}
        return Response(body, status.HTTP_400_BAD_REQUEST)

    @extend_schema(request=playing.PlayRequestSerializer, responses=playing.PlaySerializer)
    @action(detail=True, methods=["post"])
    def play(self, request: Request, slug: str) -> Response:
        """Replay `moves`, and let the bots move. The `record` can be posted back with more."""
        rulebook = _get_rulebook(slug)
        sitting = sit_down(rulebook, _get_body(request))
        return Response(sitting.let_bots_move() | rulebooks.notes_on(sitting.match, rulebook))

    @extend_schema(
        request=playing.EvaluationRequestSerializer, responses=playing.EvaluationSerializer
    )
    @action(detail=True, methods=["post"])
    def evaluate(self, request: Request, slug: str) -> Response:
        """What some cards are worth under this variant's rules."""
        return Response(evaluate(_get_rulebook(slug), _get_body(request)))

    @extend_schema(responses=playing.OddsSerializer)
    @action(
        detail=True, renderer_classes=[JSONRenderer, CSVRenderer], query_parameters={"rules": RULES}
    )
    def odds(self, request: Request, slug: str) -> Response:
        """Exact counts over all hands as dealt, for games in which such a hand has a value."""
        report = odds_of(_get_rulebook(slug), self.query["rules"])
        if self.requested_format == "csv":
            return csv_response(f"{slug}-odds", spreadsheet(report))
        return Response(report)


def _get_rulebook(slug: str) -> Rulebook:
    return memoized(_read_rulebook, slug)


def _read_rulebook(slug: str) -> Rulebook:
    return Rulebook.of(get_public_record(Variant.objects.all(), slug))


def _get_body(request: Request) -> object:
    # A request with no body at all reaches no parser.
    return request.data if request.stream else {}
