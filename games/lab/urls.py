from django.urls import path, re_path

from games.lab import home
from games.lab.odds.pages import GameOdds, odds_index
from sources.records.record import SLUG

urlpatterns = [
    path("", home.lab_page, name="lab"),
    path("odds/", odds_index, name="lab-odds"),
    re_path(rf"^odds/(?P<slug>{SLUG})/$", GameOdds.as_view(), name="lab-odds-game"),
]
