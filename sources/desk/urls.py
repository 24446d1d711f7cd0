from django.urls import path, re_path

from sources.desk.editing.fields import Suggestions
from sources.desk.editing.kinds import RECORD
from sources.desk.views.history import History, Restore
from sources.desk.views.merge import MergePage
from sources.desk.views.queue import Queue
from sources.desk.views.record import RecordAtDesk

urlpatterns = [
    path("queue/", Queue.as_view(), name="desk-queue"),
    path("history/", History.as_view(), name="desk-history"),
    path("names/<slug:field>/", Suggestions.as_view(), name="desk-names"),
    re_path(rf"^records/{RECORD}/$", RecordAtDesk.as_view(), name="desk-record"),
    re_path(rf"^records/{RECORD}/merge/$", MergePage.as_view(), name="desk-merge"),
    re_path(
        rf"^records/{RECORD}/restore/(?P<version>[0-9]{{1,9}})/$",
        Restore.as_view(),
        name="desk-restore",
    ),
]
