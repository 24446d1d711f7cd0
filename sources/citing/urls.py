from django.urls import re_path

from sources.citing.anchor_page import AnchorPage
from sources.citing.cite_page import CitePage
from sources.citing.text_page import TextPage
from sources.desk.kinds import RECORD
from sources.records.record import SLUG

KEY = f"(?P<key>{SLUG})"

urlpatterns = [
    re_path(rf"^cite/{RECORD}/$", CitePage.as_view(), name="desk-cite"),
    re_path(rf"^text/{KEY}/$", TextPage.as_view(), name="desk-text"),
    re_path(rf"^anchor/{KEY}/$", AnchorPage.as_view(), name="desk-anchor"),
]
