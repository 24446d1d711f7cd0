"""The pages for someone who is not signed in yet: choosing a password, and asking for a link."""

from typing import Any

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.generic import FormView

from archive.accounts import links, users
from archive.accounts.forms import FirstEditorForm
from sources.records.roles import EDITOR


class SetPasswordView(auth_views.PasswordResetConfirmView):
    http_method_names = ["get", "post", "head", "options"]
    template_name = "accounts/set_password.html"
    post_reset_login = True
    success_url = reverse_lazy("desk")

    def get_user(self, uidb64: str) -> User | None:
        user = super().get_user(uidb64)
        return user if isinstance(user, User) and user.is_active else None

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        if not self.validlink:
            return _spent(self.request)
        return super().render_to_response(context, **options)


class ForgottenPasswordView(auth_views.PasswordResetView):
    """Where no mail is configured, it only says to ask an editor."""

    http_method_names = ["get", "post", "head", "options"]
    template_name = "accounts/forgotten.html"
    subject_template_name = "accounts/mail_subject.txt"
    email_template_name = "accounts/mail.txt"

    @property
    def extra_email_context(self) -> dict[str, str]:  # type: ignore[override]
        return {"site": links.site_url(), "archive": settings.ARCHIVE_TITLE}

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(sends_mail=settings.SENDS_MAIL, **context)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        if settings.SENDS_MAIL:
            return super().form_valid(form)
        return self.form_invalid(form)

    def get_success_url(self) -> str:
        return f"{self.request.path}?sent=1"


@method_decorator(never_cache, name="dispatch")
class FirstEditorView(FormView[FirstEditorForm]):
    http_method_names = ["get", "post", "head", "options"]
    form_class = FirstEditorForm
    template_name = "accounts/first_editor.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not links.admits_first_editor(kwargs["token"]):
            return _spent(request)
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: FirstEditorForm) -> HttpResponse:
        login(self.request, users.add_user(form.save(commit=False), EDITOR))
        return redirect("desk")


def _spent(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/spent.html", status=410)
