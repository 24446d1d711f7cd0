"""The public pages of witnessed games."""

from typing import Any

from django.urls import reverse

from games.models import WitnessedGame
from games.play.witnessed.verdict import Verdict
from sources.reading.views.generic import RecordDetailView, RecordListView


class WitnessedGameListView(RecordListView):
    model = WitnessedGame
    links = ("passage__speakers",)
    template_name = "games/witnessed/list.html"
    introduction = "Deals that someone saw played, each replayed against its variant’s claims."


class WitnessedGameDetailView(RecordDetailView):
    model = WitnessedGame
    links = ("passage__speakers",)
    template_name = "games/witnessed/game.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        verdict = Verdict(self.object, self.request.user)
        edit_url = reverse("desk-witnessed-edit", args=[self.object.key])
        return super().get_context_data(verdict=verdict, **context) | {"edit_url": edit_url}
