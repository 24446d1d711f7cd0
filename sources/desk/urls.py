from django.urls import path, re_path

from sources.desk.editing.fields import SuggestionsView
from sources.desk.editing.kinds import RECORD_PATTERN
from sources.desk.views.amending import AmendView
from sources.desk.views.dates import UnderstoodDateView
from sources.desk.views.history import HistoryView, RestoreView
from sources.desk.views.merge import MergeView
from sources.desk.views.queue import QueueView
from sources.desk.views.record import RecordDetailView

urlpatterns = [
    path("queue/", QueueView.as_view(), name="desk-queue"),
    path("queue/<int:number>/amend/", AmendView.as_view(), name="desk-amend"),
    path("history/", HistoryView.as_view(), name="desk-history"),
    path("names/<slug:field>/", SuggestionsView.as_view(), name="desk-names"),
    path("date/", UnderstoodDateView.as_view(), name="desk-date"),
    re_path(rf"^records/{RECORD_PATTERN}/$", RecordDetailView.as_view(), name="desk-record"),
    re_path(rf"^records/{RECORD_PATTERN}/merge/$", MergeView.as_view(), name="desk-merge"),
    re_path(
        rf"^records/{RECORD_PATTERN}/restore/(?P<version>[0-9]{{1,9}})/$",
        RestoreView.as_view(),
        name="desk-restore",
    ),
]
