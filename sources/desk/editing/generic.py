"""What every page of the desk starts from."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.generic import TemplateView, View

from sources.desk.editing.model_admin import PROPOSED
from sources.models import SourceText
from sources.records.history import Proposal
from sources.records.record import Record
from sources.records.roles import EDITOR, Author


@method_decorator(never_cache, name="dispatch")
class CuratorRequiredMixin(View):
    """A visitor is sent to sign in; a user with no role is refused."""

    author: Author
    #: If only an editor may come here, what it is that they do.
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
        """What was typed into `desk/reason.html`."""
        return self.request.POST.get("reason", "").replace("\0", "").strip()

    def report(self, outcome: Record | Proposal, done: str) -> None:
        """Say on the next page what came of a change."""
        messages.success(self.request, PROPOSED if isinstance(outcome, Proposal) else done)


class DeskView(CuratorRequiredMixin, TemplateView):
    pass


def get_edit_url(record: Record) -> str:
    """Where each of its fields can be edited."""
    if isinstance(record, SourceText):
        return reverse("desk-text", args=[record.source.key])
    meta = record._meta
    return reverse(f"admin:{meta.app_label}_{meta.model_name}_change", args=[record.pk])
