"""The forms in which a reviewer corrects a record."""

from typing import Any

from django import forms
from django.db import models

from games.desk.forms.base import RecordForm
from games.desk.forms.claims import ClaimForm
from games.desk.forms.stand_ins import StandInForm
from games.models import Claim
from sources.desk.editing.kinds import not_withdrawn
from sources.models import Language
from sources.records.documents import Document, document_of, fields_of
from sources.records.record import Record

_NOT_CORRECTED = ("slug", "status", "review", "anchor", "embargoed_until", "engine")


class CorrectionForm(RecordForm):
    """The words and the language of any record. Its lists and other links are edited elsewhere."""

    def __init__(self, record: Record, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        own = {
            name: field
            for name, column in fields_of(type(record)).items()
            if name not in _NOT_CORRECTED and (field := _form_field(column))
        }
        self.fields |= own
        self.fields["key"].disabled, self._names = True, list(own)
        self.initial = document_of(record) | {"key": record.key, "version": record.version}

    def own_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._names]

    @property
    def values(self) -> Document:
        return {name: _stored(self.cleaned_data[name]) for name in self._names}


def _form_field(column: "models.Field[Any, Any]") -> forms.Field | None:
    if column.related_model is Language and column.many_to_one:
        return forms.ModelChoiceField(not_withdrawn(Language), to_field_name="key", required=False)
    if isinstance(column, models.TextField):
        return column.formfield(widget=forms.Textarea({"rows": 3}))
    is_words = isinstance(column, models.CharField) and not isinstance(column, models.URLField)
    return column.formfield() if is_words else None


def _stored(value: Record | str | None) -> str | None:
    return value.key if isinstance(value, Record) else value and value.replace("\r\n", "\n")


def correction_form(record: Record, **kwargs: Any) -> ClaimForm | CorrectionForm:
    if not isinstance(record, Claim):
        return CorrectionForm(record, **kwargs)
    return (StandInForm if record.stands_in_for else ClaimForm)(record, **kwargs)
