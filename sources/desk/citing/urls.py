from django.urls import re_path

from sources.desk.citing.views.anchor import AnchorView
from sources.desk.citing.views.cite import CiteView
from sources.desk.citing.views.text import AttachTextView
from sources.desk.editing.kinds import RECORD_PATTERN
from sources.records.record import SLUG

KEY = f"(?P<key>{SLUG})"

urlpatterns = [
    re_path(rf"^cite/{RECORD_PATTERN}/$", CiteView.as_view(), name="desk-cite"),
    re_path(rf"^text/{KEY}/$", AttachTextView.as_view(), name="desk-text"),
    re_path(rf"^anchor/{KEY}/$", AnchorView.as_view(), name="desk-anchor"),
]
