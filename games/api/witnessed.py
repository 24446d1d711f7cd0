"""The API for witnessed games."""

from collections.abc import Iterable
from typing import TypedDict

from rest_framework import serializers

from games.models import WitnessedGame
from games.notebook.cards import codes
from sources.api.base.serializers import RecordSerializer, RelatedSlugField
from sources.api.base.viewsets import ReadOnlyRecordViewSet


class SeenHand(TypedDict):
    cards: list[str | None]
    counted: bool


class SeenDeal(TypedDict):
    hands: list[SeenHand]
    turned: str | None
    stock: list[str | None]
    scores: Iterable[int] | None
    moves: Iterable[str]


class WitnessedGameSerializer(RecordSerializer[WitnessedGame]):
    last_fields = ("played_by",)

    source = RelatedSlugField(source="passage.source")  # type: ignore[assignment]
    played_by = RelatedSlugField(source="passage.speakers", many=True)
    seen = serializers.SerializerMethodField()

    class Meta:
        model = WitnessedGame
        fields = ["variant", "passage", "source", "title", "note", "players", "seen"]

    def get_seen(self, game: WitnessedGame) -> SeenDeal:
        seen = game.seen
        return {
            "hands": [{"cards": hand.codes, "counted": hand.counted} for hand in seen.hands],
            "turned": codes([seen.turned])[0],
            "stock": codes(seen.stock),
            "scores": seen.scores,
            "moves": seen.moves,
        }


class WitnessedGameViewSet(ReadOnlyRecordViewSet[WitnessedGame]):
    """Deals that someone saw played. A card that was not seen is null."""

    queryset = WitnessedGame.objects.all()
    serializer_class = WitnessedGameSerializer
    relations = ("passage__speakers",)
    filterset_fields = ["variant", "passage"]
    ordering_fields = {"title": "title"}
