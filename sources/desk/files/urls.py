from django.urls import re_path

from sources.desk.editing.kinds import RECORD
from sources.desk.files.transcript_views import TranscriptAtDesk
from sources.desk.files.upload_views import FileAccess, UploadPage
from sources.records.record import SLUG

KEY = f"(?P<key>{SLUG})"

urlpatterns = [
    re_path(rf"^upload/{RECORD}/$", UploadPage.as_view(), name="desk-upload"),
    re_path(rf"^files/{KEY}/access/$", FileAccess.as_view(), name="desk-file-access"),
    re_path(rf"^transcribe/{KEY}/$", TranscriptAtDesk.as_view(), name="desk-transcript"),
    re_path(
        rf"^transcripts/{KEY}/$",
        TranscriptAtDesk.as_view(is_new=False),
        name="desk-transcript-edit",
    ),
]
