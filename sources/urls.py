from django.urls import re_path

from sources.bibliography.downloads import ENDING
from sources.fieldwork.transcripts.script import SIDES
from sources.media.pictures import RENDITIONS
from sources.reading.views import records
from sources.reading.views.downloads import serve, serve_clip, serve_copy, serve_rendition
from sources.reading.views.files import Captions, FileList, FilePage, TranscriptList, TranscriptPage
from sources.reading.views.generic import pages
from sources.reading.views.texts import Reader
from sources.records.record import SLUG

FILE = rf"^files/(?P<slug>{SLUG})"

urlpatterns = [
    *pages(records.SourceList, records.SourcePage),
    re_path(rf"^sources/(?P<slug>{SLUG})/read/$", Reader.as_view(), name="sources-read"),
    re_path(
        rf"^sources/(?P<slug>{SLUG})/reference{ENDING}$",
        records.SourceReference.as_view(),
        name="sources-reference",
    ),
    *pages(records.PassageList, records.PassagePage),
    *pages(records.PersonList, records.PersonPage),
    *pages(records.RegionList, records.RegionPage),
    *pages(records.LanguageList, records.LanguagePage),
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
