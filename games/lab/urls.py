from django.urls import path, re_path

from games.lab.checks.views import check_page, checks_page
from games.lab.odds.views import GameOdds, odds_index
from games.lab.views import experiments
from games.models.experiment import KEY
from sources.records.record import SLUG

urlpatterns = [
    path("", experiments.lab_page, name="lab"),
    path("odds/", odds_index, name="lab-odds"),
    re_path(rf"^odds/(?P<slug>{SLUG})/$", GameOdds.as_view(), name="lab-odds-game"),
    path("checks/", checks_page, name="lab-checks"),
    re_path(rf"^checks/(?P<name>{SLUG})/$", check_page, name="lab-check"),
    path("new/", experiments.NewComparison.as_view(), name="lab-new"),
    path("quick/", experiments.quick_page, name="lab-quick"),
    path("choices/", experiments.Choices.as_view(), name="lab-choices"),
    re_path(
        rf"^experiments/(?P<digest>{KEY})/$",
        experiments.StoredExperiment.as_view(),
        name="lab-experiment",
    ),
]
