from django.urls import re_path

from sources import views
from sources.formats.downloads import ENDING
from sources.reading_room import Reader
from sources.records.record import SLUG
from sources.records.views import pages

urlpatterns = [
    *pages(views.SourceList, views.SourcePage),
    re_path(rf"^sources/(?P<slug>{SLUG})/read/$", Reader.as_view(), name="sources-read"),
    re_path(
        rf"^sources/(?P<slug>{SLUG})/reference{ENDING}$",
        views.SourceReference.as_view(),
        name="sources-reference",
    ),
    *pages(views.PassageList, views.PassagePage),
    *pages(views.PersonList, views.PersonPage),
    *pages(views.RegionList, views.RegionPage),
    *pages(views.LanguageList, views.LanguagePage),
]
