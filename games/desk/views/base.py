"""Base views for building a variant."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.generic import View

from games.desk.forms.base import RecordForm
from games.models import Claim, Parameter, Variant
from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.conflicts import ConflictNotice, resubmission
from sources.desk.editing.generic import CuratorRequiredMixin, DeskFormView
from sources.models import Source
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.documents import Document
from sources.records.history import Proposal
from sources.records.record import Record, new_key

CONFLICT_MESSAGE = (
    "Someone else changed this first, so nothing was done. Here it is as it stands now."
)

RecordFormT = TypeVar("RecordFormT", bound=RecordForm)


def workbench_url(variant: Variant, claim: Claim | None = None) -> str:
    url = reverse("desk-variant", args=[variant.key])
    return f"{url}#rule_{claim.parameter.slug}" if claim else url


def book_url(source: Source, variant: Variant | None, **query: object) -> str:
    query = ({"variant": variant.key} if variant else {}) | query
    return reverse("desk-book", args=[source.key], query={n: str(v) for n, v in query.items()})


def question_url(variant: Variant, parameter: Parameter) -> str:
    """Return the URL of a form for a new answer, which leads on to the next question."""
    return reverse("desk-claim-new", args=[variant.key, parameter.key], query={"then": "next"})


class RecordFormView(DeskFormView[RecordFormT]):
    """Saves a form in a transaction, and redisplays its input if the change is rejected."""

    model: type[Record]

    def save(self, form: RecordFormT) -> HttpResponse:
        raise NotImplementedError

    @method_decorator(confirm_warnings)
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: RecordFormT) -> HttpResponse:
        try:
            with transaction.atomic():
                return self.save(form)
        except ValidationError as error:
            form.add_model_errors(error)
            return self.form_invalid(form)
        except ConflictError as conflict:
            return self.form_conflict(form, conflict)

    def form_conflict(self, form: RecordFormT, conflict: ConflictError) -> HttpResponse:
        is_new = not (conflict.seen or form.cleaned_data.get("base_version"))
        context = self.get_context_data(form=form, saved_before=is_new)
        if is_new:
            form.data = self.request.POST.copy()
            form.data["key"] = new_key()
        else:
            key = form.cleaned_data["key"]
            form.data = resubmission(self.request.POST, conflict)
            context["conflict"] = ConflictNotice.of(self.model, key, conflict, self.is_editor)
        return self.render_to_response(context, status=409)


class VariantMixin:
    kwargs: dict[str, Any]

    @cached_property
    def variant(self) -> Variant:
        return get_object_or_404(Variant, key=self.kwargs["key"])


class ActionView(CuratorRequiredMixin, View):
    """Handles a button that makes a change with no form, and reports the outcome in a message."""

    def make_change(self, record: Record, values: Document | None, reason: str) -> Change:
        version = self.request.POST.get("version", "")
        seen = int(version) if version.isdecimal() and len(version) < 10 else 0
        return Change(type(record), record.key, seen, values, self.reason or reason).with_drafts()

    def apply(self, change: Change, success_message: str) -> bool:
        return self.attempt(lambda: apply_change(change, self.author), success_message)

    def attempt(self, action: Callable[[], Record | Proposal], success_message: str) -> bool:
        try:
            with transaction.atomic():
                self.report(action(), success_message)
        except ConflictError:
            messages.error(self.request, CONFLICT_MESSAGE)
        except ValidationError as error:
            messages.error(self.request, f"Nothing was changed. {' '.join(error.messages)}")
        else:
            return True
        return False
