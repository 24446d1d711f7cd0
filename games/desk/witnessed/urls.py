from django.urls import path

from games.desk.witnessed.rival import RivalClaimCreateView
from games.desk.witnessed.views import WitnessedGameDetailView, WitnessedGameFormView

GAME = "witnessed-games/<slug:key>/"

urlpatterns = [
    path("witnessed-games/new/", WitnessedGameFormView.as_view(), name="desk-witnessed-new"),
    path(GAME, WitnessedGameDetailView.as_view(), name="desk-witnessed"),
    path(f"{GAME}edit/", WitnessedGameFormView.as_view(), name="desk-witnessed-edit"),
    path(
        f"{GAME}rival/<slug:question>/", RivalClaimCreateView.as_view(), name="desk-witnessed-rival"
    ),
]
