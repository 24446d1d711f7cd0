from django.urls import re_path

from games.views import history, packs, rules, variants, words
from games.views.table import PlayPage
from sources.records.record import SLUG
from sources.records.views import pages

urlpatterns = [
    *pages(variants.GameList, variants.GamePage),
    *pages(variants.VariantList, variants.VariantPage),
    re_path(rf"^variants/(?P<slug>{SLUG})/play/$", PlayPage.as_view(), name="variants-play"),
    *pages(rules.ParameterList, rules.ParameterPage),
    *pages(rules.ClaimList, rules.ClaimPage),
    *pages(rules.ExampleList, rules.ExamplePage),
    *pages(words.TermList, words.TermPage),
    *pages(words.SuitNameList, words.SuitNamePage),
    *pages(words.RankNameList, words.RankNamePage),
    *pages(packs.PackList, packs.PackPage),
    *pages(history.EventList, history.EventPage),
    *pages(history.LinkList, history.LinkPage),
]
