from django.urls import path

from games.desk.forms.variants import NAMES
from games.desk.views import claims, variants
from games.desk.views.questions import Questions
from games.desk.views.table import DraftTable
from games.desk.views.workbench import Workbench
from sources.desk.editing.fields import Suggestions

VARIANT, CLAIM = "variants/<slug:key>/", "claims/<slug:key>/"

urlpatterns = [
    path("variants/new/", variants.NewVariant.as_view(), name="desk-variant-new"),
    path(
        "variants/new/names/<slug:field>/",
        Suggestions.as_view(kinds=NAMES),
        name="desk-variant-names",
    ),
    path(VARIANT, Workbench.as_view(), name="desk-variant"),
    path(f"{VARIANT}details/", variants.VariantDetails.as_view(), name="desk-variant-details"),
    path(f"{VARIANT}play/", DraftTable.as_view(), name="desk-variant-play"),
    path(f"{VARIANT}publish/", variants.PublishVariant.as_view(), name="desk-variant-publish"),
    path(f"{VARIANT}discard/", variants.DiscardVariant.as_view(), name="desk-variant-discard"),
    path(f"{VARIANT}questions/", Questions.as_view(), name="desk-variant-questions"),
    path(
        f"{VARIANT}questions/<slug:question>/",
        claims.NewClaim.as_view(),
        name="desk-claim-new",
    ),
    path(CLAIM, claims.ClaimPage.as_view(), name="desk-claim"),
    path(f"{CLAIM}adopt/", claims.AdoptClaim.as_view(), name="desk-claim-adopt"),
    path(f"{CLAIM}publish/", claims.PublishClaim.as_view(), name="desk-claim-publish"),
    path(f"{CLAIM}remove/", claims.RemoveClaim.as_view(), name="desk-claim-remove"),
]
