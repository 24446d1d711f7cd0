from django.urls import path

from sources.fieldwork.consent_pages import ConsentPage, ErasePage, InformantsPage
from sources.fieldwork.interview_pages import InterviewEditor, InterviewPage

urlpatterns = [
    path("interviews/new/", InterviewEditor.as_view(), name="desk-interview-new"),
    path("interviews/<slug:key>/", InterviewPage.as_view(), name="desk-interview"),
    path("interviews/<slug:key>/edit/", InterviewEditor.as_view(), name="desk-interview-edit"),
    path("informants/", InformantsPage.as_view(), name="desk-informants"),
    path("informants/<slug:key>/consent/", ConsentPage.as_view(), name="desk-consent"),
    path("informants/<slug:key>/erase/", ErasePage.as_view(), name="desk-erase"),
]
