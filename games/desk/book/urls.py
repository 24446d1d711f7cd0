from django.urls import path

from games.desk.book.views import BookListView, BookView

urlpatterns = [
    path("book/<slug:key>/", BookView.as_view(), name="desk-book"),
    path("variants/<slug:key>/book/", BookListView.as_view(), name="desk-variant-book"),
]
