from django.urls import include, path, re_path

from games.play.views import demonstrations
from games.play.views.table import PlayPage
from games.play.witnessed.views import WitnessedGameList, WitnessedGamePage
from games.reading.views import history, packs, rules, variants, words
from games.reading.views.calculator import Calculator
from games.reading.views.sheet import Bibliography, RuleSheet
from games.reading.views.testimony import TestimonyPage
from games.research.views.compare import compare_page
from games.research.views.map import map_page
from games.research.views.questions import questions_page
from sources.bibliography.downloads import ENDING
from sources.reading.views.generic import pages
from sources.reading.views.records import InformantList
from sources.records.record import SLUG

urlpatterns = [
    *pages(variants.GameList, variants.GamePage),
    *pages(variants.VariantList, variants.VariantPage),
    re_path(rf"^variants/(?P<slug>{SLUG})/play/$", PlayPage.as_view(), name="variants-play"),
    re_path(rf"^variants/(?P<slug>{SLUG})/sheet/$", RuleSheet.as_view(), name="variants-sheet"),
    re_path(
        rf"^variants/(?P<slug>{SLUG})/bibliography{ENDING}$",
        Bibliography.as_view(),
        name="variants-bibliography",
    ),
    re_path(
        rf"^variants/(?P<slug>{SLUG})/play/save/$",
        demonstrations.SaveDemonstration.as_view(),
        name="variants-save",
    ),
    *pages(demonstrations.DemonstrationList, demonstrations.DemonstrationPage),
    re_path(
        rf"^games/(?P<slug>{SLUG})/calculator/$", Calculator.as_view(), name="games-calculator"
    ),
    path("lab/", include("games.lab.urls")),
    path("compare/", compare_page, name="compare"),
    path("questions/", questions_page, name="questions"),
    path("map/", map_page, name="map"),
    path("timeline/", history.timeline_page, name="timeline"),
    *pages(rules.ParameterList, rules.ParameterPage),
    *pages(rules.ClaimList, rules.ClaimPage),
    *pages(rules.ExampleList, rules.ExamplePage),
    *pages(WitnessedGameList, WitnessedGamePage),
    *pages(words.TermList, words.TermPage),
    *pages(words.SuitNameList, words.SuitNamePage),
    *pages(words.RankNameList, words.RankNamePage),
    *pages(InformantList, TestimonyPage),
    *pages(packs.PackList, packs.PackPage),
    *pages(history.EventList, history.EventPage),
    *pages(history.LinkList, history.LinkPage),
]
