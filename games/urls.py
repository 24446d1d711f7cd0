from django.urls import include, path, re_path

from games.play.views import demonstrations
from games.play.views.table import PlayView
from games.play.witnessed.views import WitnessedGameDetailView, WitnessedGameListView
from games.reading.views import conventions, history, packs, rules, variants, words
from games.reading.views.calculator import CalculatorView
from games.reading.views.sheet import BibliographyView, RuleSheetView
from games.reading.views.testimony import TestimonyView
from games.research.views.compare import compare_view
from games.research.views.map import map_view
from games.research.views.questions import questions_view
from games.research.views.timeline import timeline_view
from sources.bibliography.downloads import ENDING
from sources.reading.views.generic import record_urls
from sources.reading.views.records import InformantListView
from sources.records.record import SLUG

urlpatterns = [
    *record_urls(variants.GameListView, variants.GameDetailView),
    *record_urls(variants.VariantListView, variants.VariantDetailView),
    re_path(rf"^variants/(?P<slug>{SLUG})/play/$", PlayView.as_view(), name="variants-play"),
    re_path(
        rf"^variants/(?P<slug>{SLUG})/apparatus/$",
        variants.VariantApparatusView.as_view(),
        name="variants-apparatus",
    ),
    re_path(rf"^variants/(?P<slug>{SLUG})/sheet/$", RuleSheetView.as_view(), name="variants-sheet"),
    re_path(
        rf"^variants/(?P<slug>{SLUG})/bibliography{ENDING}$",
        BibliographyView.as_view(),
        name="variants-bibliography",
    ),
    re_path(
        rf"^variants/(?P<slug>{SLUG})/play/save/$",
        demonstrations.SaveDemonstrationView.as_view(),
        name="variants-save",
    ),
    *record_urls(demonstrations.DemonstrationListView, demonstrations.DemonstrationDetailView),
    re_path(
        rf"^games/(?P<slug>{SLUG})/calculator/$", CalculatorView.as_view(), name="games-calculator"
    ),
    path("lab/", include("games.lab.urls")),
    path("compare/", compare_view, name="compare"),
    path("questions/", questions_view, name="questions"),
    path("map/", map_view, name="map"),
    path("timeline/", timeline_view, name="timeline"),
    *record_urls(rules.ParameterListView, rules.ParameterDetailView),
    *record_urls(rules.ClaimListView, rules.ClaimDetailView),
    *record_urls(conventions.ConventionListView, conventions.ConventionDetailView),
    *record_urls(rules.ExampleListView, rules.ExampleDetailView),
    *record_urls(WitnessedGameListView, WitnessedGameDetailView),
    *record_urls(words.TermListView, words.TermDetailView),
    *record_urls(words.SuitNameListView, words.SuitNameDetailView),
    *record_urls(words.RankNameListView, words.RankNameDetailView),
    *record_urls(InformantListView, TestimonyView),
    *record_urls(packs.PackListView, packs.PackDetailView),
    *record_urls(history.EventListView, history.EventDetailView),
    *record_urls(history.LinkListView, history.LinkDetailView),
]
