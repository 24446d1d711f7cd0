"""Forms and formsets for the admin of records."""

import re
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.forms.fields import InvalidJSONInput
from django.forms.utils import ErrorDict
from django.http import QueryDict

from sources.desk.editing.conflicts import VersionField
from sources.fieldwork.masking.originals import originals_of
from sources.records.documents import Document, error_messages, fields_of, parts_of, portable
from sources.records.record import Part, Record
from sources.records.untrusted.json_text import read_json


class JSONTextField(forms.JSONField):
    """A JSON field with the API's limits, which redisplays invalid text as it was typed."""

    def to_python(self, value: str | None) -> Any:
        try:
            return read_json(value) if value and value.strip() else None
        except ValueError as error:
            raise ValidationError(f"This is not valid JSON: {error}") from None

    def bound_data(self, data: str | None, initial: object) -> InvalidJSONInput:
        return InvalidJSONInput(data or "")


class RecordAdminForm(forms.ModelForm[Record]):
    """A form that validates its fields, and leaves the model's validation to `apply_change`."""

    #: The error that `apply_change` raised for this data, if it has been tried.
    save_error: ValidationError | None = None
    reason = forms.CharField(
        required=False,
        help_text="Why you are making this change. It is kept in the history.",
        widget=forms.TextInput({"size": 80}),
    )
    seen_version = forms.IntegerField(widget=forms.HiddenInput)
    seen_key = forms.CharField(widget=forms.HiddenInput, required=False)
    base_version = VersionField(required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["seen_version"] = self.instance.version
        self.initial["seen_key"] = self.instance.key

    @cached_property
    def errors(self) -> ErrorDict:
        """Validate through a plain form, since a `ModelForm` would alter and clean the instance."""
        if not self.is_bound:
            return super().errors
        form = forms.Form(self.data, self.files, initial=self.initial)
        form.fields = self.fields
        form.full_clean()
        if self.save_error:
            for name, errors in self.save_error.update_error_dict({}).items():
                if name in self.fields:
                    form.add_error(name, ValidationError(errors))
                else:
                    messages = error_messages(ValidationError({name: errors}))
                    form.add_error(None, ValidationError(messages))
        self.cleaned_data = form.cleaned_data
        return form.errors


class UnmaskedInlineFormSet(forms.BaseInlineFormSet[Part, Record, forms.ModelForm[Part]]):
    """A record's parts with hidden names as they were written. For editors only."""

    def get_queryset(self) -> QuerySet[Part]:
        return self._unmasked_parts

    @cached_property
    def _unmasked_parts(self) -> QuerySet[Part]:
        parts = super().get_queryset()
        (name,) = (n for n, model in parts_of(type(self.instance)).items() if model is self.model)
        for part, originals in zip(parts, originals_of(self.instance).get(name, ()), strict=False):
            vars(part).update(originals)
        return parts


def document_from_form(form: forms.BaseForm, model: type[Record | Part]) -> Document:
    fields = fields_of(model)
    data = form.cleaned_data.items()
    return {name: portable(fields[name], value) for name, value in data if name in fields}


def detach_inline_forms(data: QueryDict, model: type[Record]) -> QueryDict:
    """Return the POST data with every inline form made a new one, and deleted ones left out.

    After a conflict the forms' ids are stale, since saving a record replaces all its parts.
    """
    detached = QueryDict(mutable=True)
    owners = {name: part.owner_field() for name, part in parts_of(model).items()}
    rows: dict[str, list[str]] = {}
    for name, values in data.lists():
        match = re.fullmatch(r"(\w+)-(\d+)-(\w+)", name)
        if not match:
            detached.setlist(name, values)
            continue
        prefix, number, field = match.groups()
        kept = rows.setdefault(prefix, [])
        if field not in ("id", owners.get(prefix)) and f"{prefix}-{number}-DELETE" not in data:
            kept += [] if number in kept else [number]
            detached.setlist(f"{prefix}-{kept.index(number)}-{field}", values)
    for prefix, kept in rows.items():
        detached[f"{prefix}-INITIAL_FORMS"], detached[f"{prefix}-TOTAL_FORMS"] = "0", str(len(kept))
    return detached
