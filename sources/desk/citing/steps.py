"""Forms for a page that is posted many times, to search or turn a page, before it is saved."""

import re
from dataclasses import dataclass

from django import forms
from django.http import QueryDict

from sources.records.record import SLUG, Record


@dataclass(frozen=True)
class FormState:
    """The data of all a page's forms. They are validated only if `saving` is true."""

    data: QueryDict
    saving: bool = False

    def text(self, name: str) -> str:
        return str(self.data.get(name, "")).replace("\0", "").strip()

    def keys(self, name: str) -> list[str]:
        return [key for key in self.data.getlist(name) if re.fullmatch(SLUG, key)]

    def number(self, name: str) -> int | None:
        return int(self.text(name)) if re.fullmatch("[0-9]{1,9}", self.text(name)) else None

    def unvalidated(self) -> "FormState":
        return FormState(self.data)


class StepForm(forms.Form):
    """One form of such a page. It redisplays its input even when it is not being validated."""

    use_required_attribute = False

    def __init__(self, state: FormState) -> None:
        super().__init__(state.data if state.saving else None)
        self.state = state
        for name, field in self.fields.items():
            if name in state.data:
                self.initial[name] = field.widget.value_from_datadict(state.data, {}, name)

    def list_errors(self) -> list[str]:
        return [f"{field.label}: {error}" for field in self for error in field.errors]


def keep_input(form: forms.BaseForm, data: QueryDict) -> None:
    """Have an unbound form show what was posted for all its fields, without validating it."""
    for name, field in form.fields.items():
        form.initial[name] = field.widget.value_from_datadict(data, {}, name)


def textarea(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows})


def is_public(record: Record) -> bool:
    return type(record).objects.public().filter(pk=record.pk).exists()
