from django.contrib import admin
from django.urls import include, path, re_path

from archive import views
from archive.api.views import no_such_endpoint
from archive.publishing import sitemaps
from archive.search import views as search

handler400 = "archive.error_views.bad_request"
handler500 = "archive.error_views.server_error"

urlpatterns = [
    path("", views.home, name="home"),
    path("research/", views.research, name="research"),
    path("contribute/", views.contribute, name="contribute"),
    path("method/", views.method, name="method"),
    path("data/", include("archive.publishing.releases.urls")),
    path("robots.txt", sitemaps.robots, name="robots"),
    path("sitemap.xml", sitemaps.sitemap, name="sitemap"),
    path("sitemap-<slug:section>.xml", sitemaps.sitemap_section, name="sitemap-section"),
    path("search/", search.search_page, name="search"),
    path("search/suggestions/", search.suggestions, name="suggestions"),
    path("", include("games.urls")),
    path("", include("sources.urls")),
    path("accounts/", include("archive.accounts.urls")),
    path("desk/", include("archive.desk.urls")),
    path("api/v1/", include("archive.api.urls")),
    re_path(r"^api/[\s\S]*/\Z", no_such_endpoint),
    path("admin/", admin.site.urls),
]
