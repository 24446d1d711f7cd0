"""The collection of witnessed games."""

from typing import Any

from rest_framework import serializers

from games.models import WitnessedGame
from games.witnessed.notebook import codes
from sources.records.api import Collection, RecordSerializer, SlugLink


class WitnessedGameSerializer(RecordSerializer):
    source = SlugLink(source="passage.source")  # type: ignore[assignment]
    seen = serializers.SerializerMethodField()

    class Meta:
        model = WitnessedGame
        fields = ["variant", "passage", "source", "title", "note", "players", "seen"]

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
    model = WitnessedGame
    serializer_class = WitnessedGameSerializer
    filters = ("variant", "passage")
