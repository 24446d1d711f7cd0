from django.urls import path, re_path

from games.lab.checks.views import check_detail, check_list
from games.lab.odds.views import GameOddsView, odds_index
from games.lab.views import experiments
from games.models.experiment import KEY
from sources.records.record import SLUG

urlpatterns = [
    path("", experiments.lab_home, name="lab"),
    path("odds/", odds_index, name="lab-odds"),
    re_path(rf"^odds/(?P<slug>{SLUG})/$", GameOddsView.as_view(), name="lab-odds-game"),
    path("checks/", check_list, name="lab-checks"),
    re_path(rf"^checks/(?P<name>{SLUG})/$", check_detail, name="lab-check"),
    path("new/", experiments.NewComparisonView.as_view(), name="lab-new"),
    path("quick/", experiments.quick_comparison, name="lab-quick"),
    path("choices/", experiments.ChoicesView.as_view(), name="lab-choices"),
    re_path(
        rf"^experiments/(?P<digest>{KEY})/$",
        experiments.ExperimentDetailView.as_view(),
        name="lab-experiment",
    ),
]
