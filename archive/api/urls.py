from django.urls import path
from rest_framework.routers import SimpleRouter

from archive.api import views
from archive.search.api import Searches
from games import api as games_api
from games.api.compare import Comparisons
from sources import api as sources_api
from sources.records.api.proposals import Proposals
from sources.records.api.serializers import collection_of

router = SimpleRouter()
for collection in (*games_api.COLLECTIONS, *sources_api.COLLECTIONS):
    router.register(collection_of(collection.model), collection, collection_of(collection.model))
router.register("search", Searches, "search")
router.register("compare", Comparisons, "compare")
router.register("proposals", Proposals, "proposals")

app_name = "api"
_lists = {name: f"{name}-list" for name, _, _ in router.registry}
_root = views.Root.as_view({"get": "index"}, routes=_lists | {"schema": "schema", "docs": "docs"})
urlpatterns = [
    path("", _root, name="api-root"),
    path("schema/", views.Schema.as_view({"get": "read"}), name="schema"),
    path("docs/", views.Docs.as_view({"get": "read"}), name="docs"),
    *router.urls,
]
