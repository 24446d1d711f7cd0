from django.urls import path, re_path

from games.lab.checks.pages import check_page, checks_page
from games.lab.odds.pages import GameOdds, odds_index
from games.lab.pages import views
from games.models.experiment import KEY
from sources.records.record import SLUG

urlpatterns = [
    path("", views.lab_page, name="lab"),
    path("odds/", odds_index, name="lab-odds"),
    re_path(rf"^odds/(?P<slug>{SLUG})/$", GameOdds.as_view(), name="lab-odds-game"),
    path("checks/", checks_page, name="lab-checks"),
    re_path(rf"^checks/(?P<name>{SLUG})/$", check_page, name="lab-check"),
    path("new/", views.NewComparison.as_view(), name="lab-new"),
    path("quick/", views.quick_page, name="lab-quick"),
    path("choices/", views.Choices.as_view(), name="lab-choices"),
    re_path(
        rf"^experiments/(?P<digest>{KEY})/$",
        views.StoredExperiment.as_view(),
        name="lab-experiment",
    ),
]
