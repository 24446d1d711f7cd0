"""The collection of variants, with `play/` and `evaluate/`."""

from collections.abc import Callable
from typing import Any

from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games import play
from games.engine.errors import EngineError, MoveError
from games.models import Variant
from games.rulebook import Rulebook
from sources.records.addresses import find
from sources.records.api import CitationSerializer, Collection, RecordSerializer
from sources.records.views import CITATIONS


class VariantSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)
    engine = serializers.SerializerMethodField()

    class Meta:
        model = Variant
        fields = [
            "name",
            "game",
            "summary",
            "region",
            "collector",
            "period",
            "recorded",
            "engine",
            "reconstruction",
            "citations",
        ]

    def get_engine(self, variant: Variant) -> str | None:
        return variant.engine or None

    def to_representation(self, instance: Variant) -> dict[str, Any]:
        rulebook = Rulebook(instance, instance.claims.all())
        readiness, seats = rulebook.readiness, rulebook.seats
        return super().to_representation(instance) | {
            "readiness": {
                "state": readiness.state,
                "detail": readiness.detail,
                "parameters": readiness.parameters,
            },
            "players": seats and {"fewest": seats[0], "most": seats[-1]},
            "bases": rulebook.tally,
            "rules": rulebook.values(),
        }


class Variants(Collection):
    model = Variant
    serializer_class = VariantSerializer
    links = ("region", "collector", "claims", *CITATIONS)
    filters = ("game", "region", "collector", "reconstruction")

    @action(detail=True, methods=["post"])
    def play(self, request: Request, slug: str) -> Response:
        return self._answer(play.play, request, slug)

    @action(detail=True, methods=["post"])
    def evaluate(self, request: Request, slug: str) -> Response:
        return self._answer(play.evaluate, request, slug)

    def _answer(
        self, work: Callable[[Rulebook, object], dict[str, Any]], request: Request, slug: str
    ) -> Response:
        rulebook = Rulebook.of(find(Variant.objects.all(), slug))
        try:
            # A request with no body at all reaches no parser.
            return Response(work(rulebook, request.data if request.stream else {}))
        except EngineError as error:
            move = (
                {"move": error.move, "index": error.index} if isinstance(error, MoveError) else {}
            )
            refusal = {"detail": error.detail, **move, "rules": error.rules}
            return Response(refusal, status.HTTP_400_BAD_REQUEST)
