from django.urls import include, path

from archive.desk.views import ChorePage, Home, Worklist
from archive.releases.desk import ReleasePage, ReleasesPage
from sources.desk.tokens import Tokens

urlpatterns = [
    path("", Home.as_view(), name="desk"),
    path("worklist/", Worklist.as_view(), name="desk-worklist"),
    path("worklist/<slug:name>/", ChorePage.as_view(), name="desk-chore"),
    path("tokens/", Tokens.as_view(), name="desk-tokens"),
    path("releases/", ReleasesPage.as_view(), name="desk-releases"),
    path("releases/<int:number>/", ReleasePage.as_view(), name="desk-release"),
    path("", include("sources.desk.urls")),
    path("", include("sources.citing.urls")),
    path("", include("sources.files.desk_urls")),
    path("", include("sources.fieldwork.urls")),
    path("", include("sources.imports.urls")),
    path("", include("games.desk.urls")),
    path("", include("games.witnessed.urls")),
    path("", include("games.imports.urls")),
]
