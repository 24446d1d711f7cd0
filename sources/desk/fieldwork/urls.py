from django.urls import path, re_path

from sources.desk.editing.kinds import RECORD_PATTERN
from sources.desk.fieldwork.views.consent import ConsentView, InformantListView
from sources.desk.fieldwork.views.erasure import EraseView, FinishErasuresView
from sources.desk.fieldwork.views.interviews import InterviewDetailView, InterviewFormView
from sources.desk.fieldwork.views.masked_names import MaskedNamesView

urlpatterns = [
    path("interviews/new/", InterviewFormView.as_view(), name="desk-interview-new"),
    path("interviews/<slug:key>/", InterviewDetailView.as_view(), name="desk-interview"),
    path("interviews/<slug:key>/edit/", InterviewFormView.as_view(), name="desk-interview-edit"),
    path("informants/", InformantListView.as_view(), name="desk-informants"),
    path("informants/<slug:key>/consent/", ConsentView.as_view(), name="desk-consent"),
    path("informants/<slug:key>/erase/", EraseView.as_view(), name="desk-erase"),
    path("erasures/finish/", FinishErasuresView.as_view(), name="desk-erasures-finish"),
    re_path(
        rf"^records/{RECORD_PATTERN}/names/$", MaskedNamesView.as_view(), name="desk-masked-names"
    ),
]
