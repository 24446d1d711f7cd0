from django.urls import path

from games.lab import home

urlpatterns = [
    path("", home.lab_page, name="lab"),
]
