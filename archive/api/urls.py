from typing import Any

from django.urls import include, path
from rest_framework.routers import SimpleRouter

from archive.api import views
from archive.search.api import Searches
from games.api.collections import COLLECTIONS as GAMES
from games.api.compare import Comparisons
from games.api.lab import experiments
from games.api.lab.checks import Checks
from sources.api.base.serializers import collection_of
from sources.api.collections import COLLECTIONS as SOURCES
from sources.api.proposals import Proposals

router = SimpleRouter()
for collection in (*GAMES, *SOURCES):
    router.register(collection_of(collection.model), collection, collection_of(collection.model))
router.register("search", Searches, "search")
router.register("compare", Comparisons, "compare")
router.register("proposals", Proposals, "proposals")

lab = SimpleRouter()
lab.register("experiments", experiments.Experiments, "lab-experiments")
lab.register("quick", experiments.QuickComparison, "lab-quick")
lab.register("choices", experiments.Choices, "lab-choices")
lab.register("checks", Checks, "lab-checks")


def _index(of: SimpleRouter, **more: str) -> Any:
    lists = {prefix: f"{name}-list" for prefix, _, name in of.registry}
    return views.Root.as_view({"get": "index"}, routes=lists | more)


app_name = "api"
urlpatterns = [
    path("", _index(router, lab="lab", schema="schema", docs="docs"), name="api-root"),
    path("lab/", _index(lab), name="lab"),
    path("lab/", include(lab.urls)),
    path("schema/", views.Schema.as_view({"get": "read"}), name="schema"),
    path("docs/", views.Docs.as_view({"get": "read"}), name="docs"),
    *router.urls,
]
