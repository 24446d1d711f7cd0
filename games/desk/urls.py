from django.urls import path

from games.desk import claim_pages, variant_pages
from games.desk.questions import Questions
from games.desk.table import DraftTable
from games.desk.variant_form import NAMES
from games.desk.workbench import Workbench
from sources.desk.choosing import Suggestions

VARIANT, CLAIM = "variants/<slug:key>/", "claims/<slug:key>/"

urlpatterns = [
    path("variants/new/", variant_pages.NewVariant.as_view(), name="desk-variant-new"),
    path(
        "variants/new/names/<slug:field>/",
        Suggestions.as_view(kinds=NAMES),
        name="desk-variant-names",
    ),
    path(VARIANT, Workbench.as_view(), name="desk-variant"),
    path(f"{VARIANT}details/", variant_pages.VariantDetails.as_view(), name="desk-variant-details"),
    path(f"{VARIANT}play/", DraftTable.as_view(), name="desk-variant-play"),
    path(f"{VARIANT}publish/", variant_pages.PublishVariant.as_view(), name="desk-variant-publish"),
    path(f"{VARIANT}discard/", variant_pages.DiscardVariant.as_view(), name="desk-variant-discard"),
    path(f"{VARIANT}questions/", Questions.as_view(), name="desk-variant-questions"),
    path(
        f"{VARIANT}questions/<slug:question>/",
        claim_pages.NewClaim.as_view(),
        name="desk-claim-new",
    ),
    path(CLAIM, claim_pages.ClaimPage.as_view(), name="desk-claim"),
    path(f"{CLAIM}adopt/", claim_pages.AdoptClaim.as_view(), name="desk-claim-adopt"),
    path(f"{CLAIM}publish/", claim_pages.PublishClaim.as_view(), name="desk-claim-publish"),
    path(f"{CLAIM}remove/", claim_pages.RemoveClaim.as_view(), name="desk-claim-remove"),
]
