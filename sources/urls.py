from django.urls import re_path

from sources import views
from sources.files.pages import Captions, FileList, FilePage, TranscriptList, TranscriptPage
from sources.files.pictures import RENDITIONS
from sources.files.script import SIDES
from sources.files.serving import serve, serve_clip, serve_copy, serve_rendition
from sources.formats.downloads import ENDING
from sources.reading_room import Reader
from sources.records.record import SLUG
from sources.records.views import pages

FILE = rf"^files/(?P<slug>{SLUG})"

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
    *pages(FileList, FilePage),
    re_path(rf"{FILE}\.(?P<ending>[a-z0-9]+)$", serve, name="files-original"),
    re_path(
        rf"{FILE}/(?P<rendition>{'|'.join(RENDITIONS)})\.jpg$",
        serve_rendition,
        name="files-rendition",
    ),
    re_path(rf"{FILE}/copy\.(?P<ending>[a-z0-9]+)$", serve_copy, name="files-copy"),
    re_path(
        rf"^passages/(?P<slug>{SLUG})/clip\.(?P<ending>m4a|mp4)$", serve_clip, name="passages-clip"
    ),
    *pages(TranscriptList, TranscriptPage),
    re_path(
        rf"^transcripts/(?P<slug>{SLUG})/(?P<side>{'|'.join(SIDES)})\.vtt$",
        Captions.as_view(),
        name="transcripts-captions",
    ),
]
