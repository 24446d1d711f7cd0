from django.urls import path

from games.desk.adding.views import AddSenseView, AddView
from games.desk.forms.variants import RELATION_LOOKUPS
from games.desk.views import claims, variants
from games.desk.views.questions import NextQuestionView, QuestionCreateView
from games.desk.views.table import DraftPlayView
from games.desk.views.workbench import WorkbenchView
from sources.desk.editing.fields import SuggestionsView

VARIANT, CLAIM = "variants/<slug:key>/", "claims/<slug:key>/"

urlpatterns = [
    path("add/<slug:collection>/", AddView.as_view(), name="desk-add"),
    path("add/terms/<slug:key>/senses/", AddSenseView.as_view(), name="desk-add-sense"),
    path("variants/new/", variants.VariantCreateView.as_view(), name="desk-variant-new"),
    path(
        "variants/new/names/<slug:field>/",
        SuggestionsView.as_view(lookups=RELATION_LOOKUPS),
        name="desk-variant-names",
    ),
    path(VARIANT, WorkbenchView.as_view(), name="desk-variant"),
    path(f"{VARIANT}details/", variants.VariantUpdateView.as_view(), name="desk-variant-details"),
    path(f"{VARIANT}play/", DraftPlayView.as_view(), name="desk-variant-play"),
    path(f"{VARIANT}publish/", variants.VariantPublishView.as_view(), name="desk-variant-publish"),
    path(f"{VARIANT}discard/", variants.VariantDiscardView.as_view(), name="desk-variant-discard"),
    path(f"{VARIANT}next/", NextQuestionView.as_view(), name="desk-variant-next"),
    path(f"{VARIANT}questions/", QuestionCreateView.as_view(), name="desk-variant-questions"),
    path(
        f"{VARIANT}questions/<slug:question>/",
        claims.ClaimCreateView.as_view(),
        name="desk-claim-new",
    ),
    path(CLAIM, claims.ClaimUpdateView.as_view(), name="desk-claim"),
    path(f"{CLAIM}adopt/", claims.ClaimAdoptView.as_view(), name="desk-claim-adopt"),
    path(f"{CLAIM}set-aside/", claims.ClaimSetAsideView.as_view(), name="desk-claim-set-aside"),
    path(f"{CLAIM}publish/", claims.ClaimPublishView.as_view(), name="desk-claim-publish"),
    path(f"{CLAIM}remove/", claims.ClaimRemoveView.as_view(), name="desk-claim-remove"),
]
