from django.urls import path, re_path

from sources.desk.editing.kinds import RECORD
from sources.desk.fieldwork.views.consent import ConsentPage, InformantsPage
from sources.desk.fieldwork.views.erasure import ErasePage, FinishErasures
from sources.desk.fieldwork.views.interviews import InterviewEditor, InterviewPage
from sources.desk.fieldwork.views.masked_names import MaskedNamesPage

urlpatterns = [
    path("interviews/new/", InterviewEditor.as_view(), name="desk-interview-new"),
    path("interviews/<slug:key>/", InterviewPage.as_view(), name="desk-interview"),
    path("interviews/<slug:key>/edit/", InterviewEditor.as_view(), name="desk-interview-edit"),
    path("informants/", InformantsPage.as_view(), name="desk-informants"),
    path("informants/<slug:key>/consent/", ConsentPage.as_view(), name="desk-consent"),
    path("informants/<slug:key>/erase/", ErasePage.as_view(), name="desk-erase"),
    path("erasures/finish/", FinishErasures.as_view(), name="desk-erasures-finish"),
    re_path(rf"^records/{RECORD}/names/$", MaskedNamesPage.as_view(), name="desk-masked-names"),
]
