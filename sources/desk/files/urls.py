from django.urls import re_path

from sources.desk.editing.kinds import RECORD_PATTERN
from sources.desk.files.transcript_views import TranscriptFormView
from sources.desk.files.upload_views import FileAccessView, UploadView
from sources.records.record import SLUG

KEY = f"(?P<key>{SLUG})"

urlpatterns = [
    re_path(rf"^upload/{RECORD_PATTERN}/$", UploadView.as_view(), name="desk-upload"),
    re_path(rf"^files/{KEY}/access/$", FileAccessView.as_view(), name="desk-file-access"),
    re_path(rf"^transcribe/{KEY}/$", TranscriptFormView.as_view(), name="desk-transcript"),
    re_path(
        rf"^transcripts/{KEY}/$",
        TranscriptFormView.as_view(is_new=False),
        name="desk-transcript-edit",
    ),
]
