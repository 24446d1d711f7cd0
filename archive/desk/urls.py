from django.urls import include, path

from archive.desk.views import Home

urlpatterns = [
    path("", Home.as_view(), name="desk"),
    path("", include("sources.desk.urls")),
    path("", include("sources.citing.urls")),
    path("", include("sources.imports.urls")),
    path("", include("games.desk.urls")),
    path("", include("games.imports.urls")),
]
