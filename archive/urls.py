from django.contrib import admin
from django.urls import include, path, re_path
from rest_framework.routers import DefaultRouter

from archive import views
from archive.search import views as search
from games import api as games_api
from games.api.compare import Comparisons
from sources import api as sources_api

router = DefaultRouter()
router.include_format_suffixes = False
for collection in (*games_api.COLLECTIONS, *sources_api.COLLECTIONS):
    router.register(collection.model.collection, collection, collection.model.collection)
router.register("search", search.Searches, "search")
router.register("compare", Comparisons, "compare")

handler400 = "archive.refusals.bad_request"

urlpatterns = [
    path("", views.home, name="home"),
    path("method/", views.method, name="method"),
    path("search/", search.search_page, name="search"),
    path("search/suggestions/", search.suggestions, name="suggestions"),
    path("", include("games.urls")),
    path("", include("sources.urls")),
    path("", include("sources.files.urls")),
    path("desk/", include("archive.desk.urls")),
    path("api/v1/", include((router.urls, "api"))),
    re_path(r"^api/.*/\Z", views.no_such_endpoint),
    path("admin/", admin.site.urls),
]
