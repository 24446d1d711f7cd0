"""The collection of variants, with `play/`, `evaluate/` and `odds/`."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.facets import FACETS, browsed
from games.api.schemas import odds, playing
from games.engine.errors import EngineError, MoveError
from games.lab.odds.report import odds_of, spreadsheet
from games.models import Variant
from games.rules.outlines import outlines
from games.rules.playing import evaluate, play
from games.rules.rulebook import IMPOSSIBLE, INCOMPLETE, NO_ENGINE, PLAYABLE, Rulebook
from sources.api.base.downloads import csv_reply
from sources.api.base.schemas import TEXT, WHOLE, list_of, object_of, or_null, word_of
from sources.api.base.serializers import CitationSerializer, RecordSerializer
from sources.api.base.writing import WritableCollection
from sources.api.filters import in_region, overlapping
from sources.records.citation import CITATIONS
from sources.records.slugs import find

READINESS = object_of(
    {
        "state": word_of([PLAYABLE, INCOMPLETE, IMPOSSIBLE, NO_ENGINE]),
        "detail": TEXT,
        "parameters": list_of(TEXT),
    }
)


class VariantSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)
    engine = serializers.SerializerMethodField()
    readiness = serializers.SerializerMethodField()
    players = serializers.SerializerMethodField()
    bases = serializers.SerializerMethodField()
    rules = serializers.SerializerMethodField()

    class Meta:
        model = Variant
        fields = [
            *("name", "game", "summary", "region", "collector", "period", "recorded", "engine"),
            *("reconstruction", "citations", "readiness", "players", "bases", "rules"),
        ]

    def get_engine(self, variant: Variant) -> str | None:
        return variant.engine or None

    @extend_schema_field(READINESS)
    def get_readiness(self, variant: Variant) -> dict[str, Any]:
        readiness = self._rulebook(variant).readiness
        return {name: getattr(readiness, name) for name in READINESS["properties"]}

    @extend_schema_field(or_null(object_of({"fewest": WHOLE, "most": WHOLE})))
    def get_players(self, variant: Variant) -> dict[str, int] | None:
        seats = self._rulebook(variant).seats
        return {"fewest": seats[0], "most": seats[-1]} if seats else None

    def get_bases(self, variant: Variant) -> dict[str, int]:
        """How many adopted claims have each basis."""
        return self._rulebook(variant).tally

    @extend_schema_field(playing.RULES)
    def get_rules(self, variant: Variant) -> Any:
        return self._rulebook(variant).values()

    def _rulebook(self, variant: Variant) -> Rulebook:
        rulebook: Rulebook = self.context["rulebooks"][variant.pk]
        return rulebook


class Variants(WritableCollection):
    """Games as played in one place and time, according to someone."""

    model = Variant
    serializer_class = VariantSerializer
    links = ("region", "collector", *CITATIONS)
    filters = (
        *("game", "collector", "engine", "reconstruction"),
        in_region(),
        overlapping("during", "Played, or else recorded,", "period", "recorded"),
        overlapping("recorded", "Recorded", "recorded"),
        *FACETS,
    )
    orders = {
        "name": "name",
        "game": "game__slug",
        "period": "period_from",
        "recorded": "recorded_from",
    }
    is_placed = True

    def formats(self) -> tuple[str, ...]:
        return ("json", "csv") if self.action == "odds" else super().formats()

    def filter_queryset(self, queryset: Any) -> Any:
        return browsed(super().filter_queryset(queryset), self.asked("rule"))

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        return {"rulebooks": {each.variant.pk: each for each in outlines(records, self.sees_all)}}

    @action(detail=True, methods=["post"], takes=playing.TO_PLAY, gives=playing.PLAYED)
    def play(self, request: Request, slug: str) -> Response:
        """Replay `moves`, and let the bots move. The `record` can be posted back with more."""
        return self._answer(play, request, slug)

    @action(detail=True, methods=["post"], takes=playing.TO_EVALUATE, gives=playing.EVALUATED)
    def evaluate(self, request: Request, slug: str) -> Response:
        """What some cards are worth under this variant's rules."""
        return self._answer(evaluate, request, slug)

    @action(detail=True, asks=(odds.RULES,), gives=odds.ODDS)
    def odds(self, request: Request, slug: str) -> HttpResponse:
        """Exact counts over all hands as dealt, for daun tiga, chabut, Conquim and Gile."""
        rulebook = Rulebook.of(find(Variant.objects.all(), slug))
        try:
            report = odds_of(rulebook, self.asked("rules").text or None)
        except EngineError as error:
            return _refusal(error)
        if self.format == "csv":
            return csv_reply(f"{slug}-odds", spreadsheet(report))
        return Response(report)

    def _answer(
        self, work: Callable[[Rulebook, object], dict[str, Any]], request: Request, slug: str
    ) -> Response:
        rulebook = Rulebook.of(find(Variant.objects.all(), slug))
        try:
            # A request with no body at all reaches no parser.
            return Response(work(rulebook, request.data if request.stream else {}))
        except EngineError as error:
            return _refusal(error)


def _refusal(error: EngineError) -> Response:
    move = {"move": error.move, "index": error.index} if isinstance(error, MoveError) else {}
    refusal = {"detail": error.detail, **move, "rules": error.rules}
    return Response(refusal, status.HTTP_400_BAD_REQUEST)
