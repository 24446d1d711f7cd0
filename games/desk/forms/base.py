from django import forms
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError

from sources.desk.editing.conflicts import VersionField
from sources.records.changes.apply import Change
from sources.records.documents import Document
from sources.records.record import Record, new_key, valid_slug


class RecordForm(forms.Form):
    """`key` and `version` identify what the curator saw. A new record's key stops a second copy."""

    use_required_attribute = False

    key = forms.CharField(widget=forms.HiddenInput, validators=[valid_slug], initial=new_key)
    version = VersionField()
    base_version = VersionField(required=False)
    reason = forms.CharField(
        label="Note for the history",
        required=False,
        help_text="Optional. Curators and editors see it; visitors do not.",
    )

    def add_model_errors(self, error: ValidationError) -> None:
        by_field = getattr(error, "error_dict", {NON_FIELD_ERRORS: error})
        for name, errors in by_field.items():
            is_visible = name in self.fields and not self[name].is_hidden
            self.add_error(name if is_visible else None, errors)

    def make_change(self, model: type[Record], values: Document) -> Change:
        data = self.cleaned_data
        key, version, base = data["key"], data["version"], data["base_version"]
        return Change(model, key, version, values, data["reason"], base=base)
