"""What the builder's pages share: a form that keeps what was typed when a change is refused."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.decorators import method_decorator

from games.models import Claim, Variant
from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.conflicts import ConflictNotice, VersionField, resubmission
from sources.desk.editing.generic import CuratorRequiredMixin, DeskView
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.documents import Document
from sources.records.history import Proposal
from sources.records.record import Record, new_key, valid_slug

STALE = "Someone else changed this first, so nothing was done. Here it is as it stands now."


def workbench_url(variant: Variant, claim: Claim | None = None) -> str:
    address = reverse("desk-variant", args=[variant.key])
    return f"{address}#rule_{claim.parameter.slug}" if claim else address


class RecordForm(forms.Form):
    """`key` and `version` say what the curator saw. A new record's key stops a second copy."""

    use_required_attribute = False

    key = forms.CharField(widget=forms.HiddenInput, validators=[valid_slug], initial=new_key)
    version = VersionField()
    base_version = VersionField(required=False)
    reason = forms.CharField(
        label="Note for the history",
        required=False,
        help_text="Optional. Curators and editors see it; visitors do not.",
    )

    def refuse(self, error: ValidationError) -> None:
        by_field = getattr(error, "error_dict", {NON_FIELD_ERRORS: error})
        for name, errors in by_field.items():
            is_shown = name in self.fields and not self[name].is_hidden
            self.add_error(name if is_shown else None, errors)

    def change_to(self, model: type[Record], values: Document) -> Change:
        given = self.cleaned_data
        key, version, base = given["key"], given["version"], given["base_version"]
        return Change(model, key, version, values, given["reason"], base=base)


class RecordFormView(DeskView):
    """`record` is what the form changes: unsaved, if it adds one."""

    record: Any

    def make_form(self, data: Any) -> RecordForm:
        raise NotImplementedError

    def save(self, form: Any) -> HttpResponse:
        raise NotImplementedError

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.render_to_response(self.get_context_data(form=self.make_form(None)))

    @method_decorator(confirm_warnings)
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        form = self.make_form(request.POST)
        try:
            if form.is_valid():
                with transaction.atomic():
                    return self.save(form)
        except ValidationError as error:
            form.refuse(error)
        except ConflictError as conflict:
            return self.show_conflict(form, conflict)
        return self.render_to_response(self.get_context_data(form=form), status=400)

    def show_conflict(self, form: RecordForm, conflict: ConflictError) -> HttpResponse:
        is_new = not (conflict.seen or form.cleaned_data.get("base_version"))
        context = self.get_context_data(form=form, saved_before=is_new)
        if not is_new:
            key = form.cleaned_data["key"]
            form.data = resubmission(self.request.POST, conflict)
            context["conflict"] = ConflictNotice.of(
                type(self.record), key, conflict, self.is_editor
            )
        else:
            form.data = self.request.POST.copy()
            form.data["key"] = new_key()
        return self.render_to_response(context, status=409)


class VariantMixin:
    kwargs: dict[str, Any]

    @cached_property
    def variant(self) -> Variant:
        return get_object_or_404(Variant, key=self.kwargs["key"])


class ActionView(CuratorRequiredMixin):
    """A change with nothing typed, which ends at the workbench whatever comes of it."""

    def seen(self, record: Record, values: dict[str, Any] | None, reason: str) -> Change:
        version = self.request.POST.get("version", "")
        seen = int(version) if version.isdecimal() and len(version) < 10 else 0
        return Change(type(record), record.key, seen, values, self.reason or reason).with_drafts()

    def press(self, change: Change, done: str) -> bool:
        return self.attempt(lambda: apply_change(change, self.author), done)

    def attempt(self, act: Callable[[], Record | Proposal], done: str) -> bool:
        try:
            with transaction.atomic():
                self.report(act(), done)
        except ConflictError:
            messages.error(self.request, STALE)
        except ValidationError as error:
            messages.error(self.request, f"Nothing was changed. {' '.join(error.messages)}")
        else:
            return True
        return False
