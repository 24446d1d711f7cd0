from django.urls import include, path
from rest_framework.routers import SimpleRouter

from archive.api.views import DocsView, RootView, SchemaView
from archive.search.api import SearchViewSet
from games.api import (
    claims,
    compare,
    demonstrations,
    history,
    rules,
    terms,
    variants,
    witnessed,
    words,
)
from games.api.lab import checks, experiments
from sources.api import bibliography, files, people, places, proposals, revisions
from sources.api.base.views import BaseViewSet

VIEWSETS: dict[str, type[BaseViewSet]] = {
    "games": rules.GameViewSet,
    "variants": variants.VariantViewSet,
    "parameters": rules.ParameterViewSet,
    "claims": claims.ClaimViewSet,
    "conventions": rules.ConventionViewSet,
    "examples": rules.ExampleViewSet,
    "terms": terms.TermViewSet,
    "senses": terms.SenseViewSet,
    "suit-names": words.SuitNameViewSet,
    "rank-names": words.RankNameViewSet,
    "packs": words.PackViewSet,
    "events": history.EventViewSet,
    "links": history.LinkViewSet,
    "demonstrations": demonstrations.DemonstrationViewSet,
    "witnessed-games": witnessed.WitnessedGameViewSet,
    "sources": bibliography.SourceViewSet,
    "passages": bibliography.PassageViewSet,
    "people": people.PersonViewSet,
    "informants": people.InformantViewSet,
    "regions": places.RegionViewSet,
    "languages": places.LanguageViewSet,
    "files": files.AttachmentViewSet,
    "transcripts": files.TranscriptViewSet,
    "search": SearchViewSet,
    "compare": compare.ComparisonViewSet,
    "proposals": proposals.ProposalViewSet,
    "revisions": revisions.RevisionViewSet,
}
router = SimpleRouter()
for prefix, viewset in VIEWSETS.items():
    router.register(prefix, viewset, basename=prefix)

lab_router = SimpleRouter()
lab_router.register("experiments", experiments.ExperimentViewSet, "lab-experiments")
lab_router.register("quick", experiments.QuickComparisonViewSet, "lab-quick")
lab_router.register("choices", experiments.ChoicesViewSet, "lab-choices")
lab_router.register("checks", checks.CheckViewSet, "lab-checks")


def _list_names(router: SimpleRouter) -> dict[str, str]:
    return {prefix: f"{basename}-list" for prefix, _, basename in router.registry}


root_names = _list_names(router) | {name: name for name in ("lab", "schema", "docs")}

app_name = "api"
urlpatterns = [
    path("", RootView.as_view({"get": "retrieve"}, url_names=root_names), name="api-root"),
    path(
        "lab/", RootView.as_view({"get": "retrieve"}, url_names=_list_names(lab_router)), name="lab"
    ),
    path("lab/", include(lab_router.urls)),
    path("schema/", SchemaView.as_view({"get": "retrieve"}), name="schema"),
    path("docs/", DocsView.as_view({"get": "retrieve"}), name="docs"),
    *router.urls,
]
