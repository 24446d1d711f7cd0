from django.urls import re_path

from sources.files.pages import Captions, FileList, FilePage, TranscriptList, TranscriptPage
from sources.files.pictures import RENDITIONS
from sources.files.script import SIDES
from sources.files.serving import serve, serve_clip, serve_copy, serve_rendition
from sources.records.record import SLUG
from sources.records.views import pages

FILE = rf"^files/(?P<slug>{SLUG})"

urlpatterns = [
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
