from django.urls import path

from archive.publishing.releases import views

urlpatterns = [
    path("", views.data_page, name="data"),
    path("cldf.zip", views.current_dataset, name="data-cldf"),
    path("releases/<int:number>/", views.release_page, name="release"),
    path("releases/<int:number>/cldf.zip", views.release_file, name="release-cldf"),
]
