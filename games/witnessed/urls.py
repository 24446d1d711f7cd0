from django.urls import path

from games.witnessed.desk import EnterGame, GameAtDesk
from games.witnessed.rival import RivalClaim

GAME = "witnessed-games/<slug:key>/"

urlpatterns = [
    path("witnessed-games/new/", EnterGame.as_view(), name="desk-witnessed-new"),
    path(GAME, GameAtDesk.as_view(), name="desk-witnessed"),
    path(f"{GAME}edit/", EnterGame.as_view(), name="desk-witnessed-edit"),
    path(f"{GAME}rival/<slug:question>/", RivalClaim.as_view(), name="desk-witnessed-rival"),
]
