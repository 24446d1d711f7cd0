from django.urls import path

from games.desk.witnessed.rival import RivalClaim
from games.desk.witnessed.views import EnterGame, GameAtDesk

GAME = "witnessed-games/<slug:key>/"

urlpatterns = [
    path("witnessed-games/new/", EnterGame.as_view(), name="desk-witnessed-new"),
    path(GAME, GameAtDesk.as_view(), name="desk-witnessed"),
    path(f"{GAME}edit/", EnterGame.as_view(), name="desk-witnessed-edit"),
    path(f"{GAME}rival/<slug:question>/", RivalClaim.as_view(), name="desk-witnessed-rival"),
]
