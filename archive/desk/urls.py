from django.urls import include, path

from archive.accounts.desk_views import AccountListView, AccountView
from archive.accounts.token_views import TokenListView
from archive.desk.review.views import ReviewView
from archive.desk.views import ChoreView, HomeView, WorklistView
from archive.publishing.releases.desk_views import ReleaseDetailView, ReleaseListView

urlpatterns = [
    path("", HomeView.as_view(), name="desk"),
    path("worklist/", WorklistView.as_view(), name="desk-worklist"),
    path("worklist/<slug:name>/", ChoreView.as_view(), name="desk-chore"),
    path("accounts/", AccountListView.as_view(), name="desk-accounts"),
    path("accounts/<int:number>/", AccountView.as_view(), name="desk-account"),
    path("review/", ReviewView.as_view(), name="desk-review"),
    path("tokens/", TokenListView.as_view(), name="desk-tokens"),
    path("releases/", ReleaseListView.as_view(), name="desk-releases"),
    path("releases/<int:number>/", ReleaseDetailView.as_view(), name="desk-release"),
    path("", include("sources.desk.urls")),
    path("", include("sources.desk.citing.urls")),
    path("", include("sources.desk.files.urls")),
    path("", include("sources.desk.fieldwork.urls")),
    path("", include("sources.desk.imports.urls")),
    path("", include("games.desk.urls")),
    path("", include("games.desk.book.urls")),
    path("", include("games.desk.witnessed.urls")),
    path("", include("games.desk.imports.urls")),
]
