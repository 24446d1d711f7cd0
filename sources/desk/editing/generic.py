"""Base views for the desk."""

from typing import Any, TypeVar

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Model
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.generic import DetailView, FormView, ListView, TemplateView, View

from sources.desk.editing.kinds import RecordT
from sources.desk.editing.model_admin import PROPOSED
from sources.models import SourceText
from sources.reading.query_parameters import get_query_page
from sources.records.history import Proposal
from sources.records.record import Record
from sources.records.roles import EDITOR, Author

ModelT = TypeVar("ModelT", bound=Model)

FormT = TypeVar("FormT", bound=BaseForm)


@method_decorator(never_cache, name="dispatch")
class CuratorRequiredMixin(View):
    """Redirects a visitor to sign in, and refuses a user who has no role."""

    author: Author
    #: To admit only editors, name the action here. It completes "Only an editor can …".
    for_editors = ""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        self.author = Author.of(request.user)
        if self.for_editors and not self.is_editor:
            raise PermissionDenied(f"Only an editor can {self.for_editors}.")
        return super().dispatch(request, *args, **kwargs)

    @property
    def is_editor(self) -> bool:
        return self.author.role == EDITOR

    @property
    def reason(self) -> str:
        """The reason for the change, as typed into `desk/reason.html`."""
        return self.request.POST.get("reason", "").replace("\0", "").strip()

    def check_version(self, version: object, noun: str = "this record") -> None:
        """Raise `ValidationError` unless the form's `seen` field holds the current version."""
        if self.request.POST.get("seen") != str(version):
            raise ValidationError(f"Someone has changed {noun} meanwhile. Look again.")

    def report(self, outcome: Record | Proposal, success_message: str) -> None:
        """Add the message for a change that was saved, or the usual one for a proposal."""
        message = PROPOSED if isinstance(outcome, Proposal) else success_message
        messages.success(self.request, message)


class DeskView(CuratorRequiredMixin, TemplateView):
    pass


class DeskDetailView(CuratorRequiredMixin, DetailView[RecordT]):
    """A record of any status, found by the `key` in the URL."""

    slug_field = slug_url_kwarg = "key"


class DeskFormView(CuratorRequiredMixin, FormView[FormT]):
    # `FormView` would treat a PUT as a POST, but only a POST runs under the safeguards.
    http_method_names = ["get", "post", "head", "options"]

    def form_invalid(self, form: FormT) -> HttpResponse:
        return self.render_to_response(self.get_context_data(form=form), status=400)


class DeskListView(CuratorRequiredMixin, ListView[ModelT]):
    def paginate_queryset(self, queryset: Any, page_size: int) -> tuple[Any, Any, Any, bool]:
        """Validate `?page=` as the public pages do."""
        page = get_query_page(self.request, self.get_paginator(queryset, page_size))
        return page.paginator, page, page.object_list, page.has_other_pages()


def get_edit_url(record: Record) -> str:
    """Return the URL of the page on which all the record's fields can be edited."""
    if isinstance(record, SourceText):
        return reverse("desk-text", args=[record.source.key])
    meta = record._meta
    return reverse(f"admin:{meta.app_label}_{meta.model_name}_change", args=[record.pk])
