from django.urls import re_path

from sources.bibliography.downloads import ENDING
from sources.fieldwork.transcripts.script import SIDES
from sources.media.pictures import RENDITIONS
from sources.reading.views import records
from sources.reading.views.downloads import serve, serve_clip, serve_copy, serve_rendition
from sources.reading.views.files import (
    CaptionsView,
    FileDetailView,
    FileListView,
    TranscriptDetailView,
    TranscriptListView,
)
from sources.reading.views.generic import record_urls
from sources.reading.views.texts import TextReaderView
from sources.records.record import SLUG

FILE = rf"^files/(?P<slug>{SLUG})"

urlpatterns = [
    *record_urls(records.SourceListView, records.SourceDetailView),
    re_path(rf"^sources/(?P<slug>{SLUG})/read/$", TextReaderView.as_view(), name="sources-read"),
    re_path(
        rf"^sources/(?P<slug>{SLUG})/reference{ENDING}$",
        records.SourceReferenceView.as_view(),
        name="sources-reference",
    ),
    re_path(
        rf"^sources/(?P<slug>{SLUG})/reference/$",
        records.CiteWorkView.as_view(),
        name="sources-work-cite",
    ),
    *record_urls(records.PassageListView, records.PassageDetailView),
    *record_urls(records.PersonListView, records.PersonDetailView),
    *record_urls(records.RegionListView, records.RegionDetailView),
    *record_urls(records.LanguageListView, records.LanguageDetailView),
    *record_urls(FileListView, FileDetailView),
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
    *record_urls(TranscriptListView, TranscriptDetailView),
    re_path(
        rf"^transcripts/(?P<slug>{SLUG})/(?P<side>{'|'.join(SIDES)})\.vtt$",
        CaptionsView.as_view(),
        name="transcripts-captions",
    ),
]
