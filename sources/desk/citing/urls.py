from django.urls import re_path

from sources.desk.citing.views.anchor import AnchorPage
from sources.desk.citing.views.cite import CitePage
from sources.desk.citing.views.text import TextPage
from sources.desk.editing.kinds import RECORD
from sources.records.record import SLUG

KEY = f"(?P<key>{SLUG})"

urlpatterns = [
    re_path(rf"^cite/{RECORD}/$", CitePage.as_view(), name="desk-cite"),
    re_path(rf"^text/{KEY}/$", TextPage.as_view(), name="desk-text"),
    re_path(rf"^anchor/{KEY}/$", AnchorPage.as_view(), name="desk-anchor"),
]
