from django.urls import path

from archive.accounts.views import FirstEditorView, ForgottenPasswordView, SetPasswordView

urlpatterns = [
    path("first/<token>/", FirstEditorView.as_view(), name="first-editor"),
    path("password/", ForgottenPasswordView.as_view(), name="password-forgotten"),
    path("password/<uidb64>/<token>/", SetPasswordView.as_view(), name="password-set"),
]
