"""The collection of witnessed games."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.models import WitnessedGame
from games.notebook.cards import codes
from sources.api.base.schemas import FLAG, TEXT, WHOLE, list_of, object_of, or_null
from sources.api.base.serializers import RecordSerializer, SlugLink
from sources.api.base.viewsets import Collection

CARD = or_null(TEXT)
SEEN = object_of(
    {
        "hands": list_of(object_of({"cards": list_of(CARD), "counted": FLAG})),
        "turned": CARD,
        "stock": list_of(CARD),
        "scores": or_null(list_of(WHOLE)),
        "moves": list_of(TEXT),
    }
)


class WitnessedGameSerializer(RecordSerializer):
    source = SlugLink(source="passage.source")  # type: ignore[assignment]
    played_by = SlugLink(source="passage.speakers", many=True)
    seen = serializers.SerializerMethodField()

    class Meta:
        model = WitnessedGame
        fields = ["variant", "passage", "source", "title", "note", "players", "played_by", "seen"]

    @extend_schema_field(SEEN)
    def get_seen(self, game: WitnessedGame) -> dict[str, Any]:
        seen = game.seen
        return {
            "hands": [{"cards": hand.codes, "counted": hand.counted} for hand in seen.hands],
            "turned": codes([seen.turned])[0],
            "stock": codes(seen.stock),
            "scores": seen.scores,
            "moves": seen.moves,
        }


class WitnessedGames(Collection):
    """Deals that someone saw played. A card that was not seen is null."""

    model = WitnessedGame
    serializer_class = WitnessedGameSerializer
    links = ("passage__speakers",)
    filters = ("variant", "passage")
    orders = {"title": "title"}
