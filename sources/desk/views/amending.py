"""Amending a declined proposal, and sending it again."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import models
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.decorators import method_decorator

from sources.desk.citing.steps import textarea
from sources.desk.editing.admin_forms import JSONTextField
from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.differences import Comparer
from sources.desk.editing.generic import DeskFormView
from sources.desk.editing.model_admin import describe_error
from sources.desk.editing.typed_fields import ColumnDateField
from sources.desk.views.queue import QueueEntry
from sources.fieldwork.masking.fields import for_curators
from sources.fieldwork.masking.masks import Mask
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.changes.proposals import ProposalPreview
from sources.records.documents import Document, blank_document, document_of, fields_of, parts_of
from sources.records.history import Proposal
from sources.records.typed.columns import is_date

_NOT_RETYPED = {"slug", "status", "review", "anchor"}
_RETYPED = (models.CharField, models.TextField, models.IntegerField, models.JSONField)


class AmendmentForm(forms.Form):
    """The record's words and numbers as proposed. Proposed links and lists are kept or left out."""

    use_required_attribute = False

    def __init__(self, preview: ProposalPreview, note: str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.proposed = preview.values
        record, model = preview.record, preview.proposal.model
        if self.proposed is not None and not model.private_history:
            stored = document_of(record) if record.pk else blank_document(model)
            mask = Mask(model, record.key, stored | self.proposed)
            self.initial = stored | for_curators(model, self.proposed, mask)
            barred = _NOT_RETYPED | set(record.editors_only() if record.pk else ())
            for name, column in fields_of(model).items():
                if name not in barred and isinstance(column, _RETYPED):
                    self.fields[name] = _field_for(column)
            others = [name for name in self.proposed if name not in {*self.fields, *barred}]
            for name in (each for each in others if record.pk or each in parts_of(model)):
                label = f"Leave out the change to its {name.replace('_', ' ')}"
                self.fields[f"without-{name}"] = forms.BooleanField(label=label, required=False)
        self.fields["reason"] = forms.CharField(
            label="Note for the editor", required=False, max_length=1000, initial=note
        )

    def values(self) -> Document | None:
        """A field that was not retyped goes as it was proposed, since its text may be masked."""
        if self.proposed is None:
            return None
        data = self.cleaned_data
        kept = {name: v for name, v in self.proposed.items() if not data.get(f"without-{name}")}
        own = (name for name in self.changed_data if name in self.initial)
        return kept | {name: data[name] for name in own if _differs(data[name], self.initial[name])}


def _differs(typed: object, shown: object) -> bool:
    """A browser sends every line break as CRLF."""
    is_text = isinstance(typed, str) and isinstance(shown, str)
    return not is_text or str(typed).splitlines() != str(shown).strip().splitlines()


def _field_for(column: "models.Field[Any, Any]") -> forms.Field:
    options: dict[str, Any] = {}
    if isinstance(column, models.JSONField):
        options = {"form_class": JSONTextField, "widget": textarea(2)}
    elif is_date(column):
        options = {"form_class": ColumnDateField, "max_length": None}
    elif isinstance(column, models.URLField):
        options = {"assume_scheme": "https"}
    elif isinstance(column, models.TextField):
        options = {"widget": textarea(3)}
    field = column.formfield(**options)
    assert field is not None
    return field


class AmendView(DeskFormView[AmendmentForm]):
    form_class = AmendmentForm
    template_name = "desk/amend.html"

    @cached_property
    def entry(self) -> QueueEntry:
        proposal = get_object_or_404(Proposal, pk=self.kwargs["number"], author=self.author.user)
        entry = QueueEntry(proposal, Comparer(self.is_editor))
        if not entry.can_be_amended:
            raise Http404
        return entry

    @cached_property
    def preview(self) -> ProposalPreview:
        return ProposalPreview(self.entry.proposal)

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"preview": self.preview, "note": self.entry.reason}

    @method_decorator(confirm_warnings)
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: AmendmentForm) -> HttpResponse:
        record = self.preview.record
        change = Change.to(record, form.values(), form.cleaned_data["reason"]).with_drafts()
        try:
            self.check_version(record.version)
            implied = self.entry.proposal.implied
            outcome = apply_change(replace(change, implied=implied), self.author)
        except (ValidationError, ConflictError) as error:
            form.add_error(None, describe_error(error))
            return self.form_invalid(form)
        self.report(outcome, "It is saved, and needs no editor.")
        return redirect("desk-queue")
