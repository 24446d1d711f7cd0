"""The forms of the admin for records."""

import re
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms.fields import InvalidJSONInput
from django.http import QueryDict

from sources.desk.editing.conflicts import VersionField
from sources.fieldwork.masking.originals import originals_of
from sources.records.documents import Document, fields_of, messages_of, parts_of, portable
from sources.records.record import Record
from sources.records.untrusted.json_text import read_json


class JSONTextField(forms.JSONField):
    """Reads JSON with the limits of the API, and shows a refused text again as it was typed."""

    def to_python(self, value: Any) -> Any:
        try:
            return read_json(value) if value and value.strip() else None
        except ValueError as error:
            raise ValidationError(f"This is not valid JSON: {error}") from None

    def bound_data(self, data: Any, initial: Any) -> Any:
        return InvalidJSONInput(data or "")


class RecordForm(forms.ModelForm[Any]):
    refusal: ValidationError | None = None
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

    def _post_clean(self) -> None:
        """Show what `apply_change` refused, in place of a second validation of the model."""
        if self.refusal is None:
            return
        for name, errors in self.refusal.update_error_dict({}).items():
            if name in self.fields:
                self.add_error(name, ValidationError(errors))
            else:
                self.add_error(None, ValidationError(messages_of(ValidationError({name: errors}))))


class UnmaskedInlineFormSet(forms.BaseInlineFormSet[Any, Any, Any]):
    """A record's parts with their words as written, for an editor."""

    def get_queryset(self) -> Any:
        return self._rows

    @cached_property
    def _rows(self) -> Any:
        rows = super().get_queryset()
        model: type[Record] = type(self.instance)
        (name,) = (name for name, part in parts_of(model).items() if part is self.model)
        for row, written in zip(rows, originals_of(self.instance).get(name, ()), strict=False):
            vars(row).update(written)
        return rows


def values_of(form: Any) -> Document:
    fields = fields_of(form._meta.model)
    given = form.cleaned_data.items()
    return {name: portable(fields[name], value) for name, value in given if name in fields}


def detach_rows(posted: QueryDict, model: type[Record]) -> QueryDict:
    """The same form with its parts no longer tied to rows, which another's change replaces.

    Those marked for deletion are left out.
    """
    fresh = QueryDict(mutable=True)
    owners = {name: part.owner_field() for name, part in parts_of(model).items()}
    rows: dict[str, list[str]] = {}
    for name, values in posted.lists():
        in_row = re.fullmatch(r"(\w+)-(\d+)-(\w+)", name)
        if not in_row:
            fresh.setlist(name, values)
            continue
        prefix, number, field = in_row.groups()
        kept = rows.setdefault(prefix, [])
        if field not in ("id", owners.get(prefix)) and f"{prefix}-{number}-DELETE" not in posted:
            kept += [] if number in kept else [number]
            fresh.setlist(f"{prefix}-{kept.index(number)}-{field}", values)
    for prefix, kept in rows.items():
        fresh[f"{prefix}-INITIAL_FORMS"], fresh[f"{prefix}-TOTAL_FORMS"] = "0", str(len(kept))
    return fresh
