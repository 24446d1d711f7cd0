from django.urls import re_path

from sources.citing.views import CitePage
from sources.records.record import SLUG

urlpatterns = [
    re_path(rf"^cite/([a-z]+\.[a-z]+)/({SLUG})/$", CitePage.as_view(), name="desk-cite"),
]
