"""A screen that is posted many times, to search or turn a page, before it is posted to be saved."""

import re
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpResponse, QueryDict
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from sources.desk.editing.generic import DeskView
from sources.records.record import SLUG, Record


@dataclass(frozen=True)
class FormState:
    """All that the screen holds. It is checked only when the curator is `saving` it."""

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
    """A part of such a screen, which shows what was typed whether or not it is being checked."""

    use_required_attribute = False

    def __init__(self, state: FormState) -> None:
        super().__init__(state.data if state.saving else None)
        self.state = state
        for name, field in self.fields.items():
            if name in state.data:
                self.initial[name] = field.widget.value_from_datadict(state.data, {}, name)

    def list_errors(self) -> list[str]:
        return [f"{field.label}: {error}" for field in self for error in field.errors]


def textarea(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows})


class NextURLView(DeskView):
    """A page that leads back to the one named by `?next=`, if that is on this site."""

    def get_success_url(self, record: Record) -> str:
        return self.get_next_url() or address_of(record)

    def get_next_url(self) -> str:
        asked = self.request.GET.get("next", "")
        is_ours = asked.startswith("/") and url_has_allowed_host_and_scheme(asked, None)
        return asked if is_ours and asked.isprintable() else ""

    def show(self, status: int = 200, **context: Any) -> HttpResponse:
        return self.render_to_response(context, status=status)


def is_public(record: Record) -> bool:
    return bool(type(record).objects.public().filter(pk=record.pk).exists())


def address_of(record: Record) -> str:
    """Its public page, or else its page at the desk."""
    if is_public(record):
        return record.get_absolute_url()
    return reverse("desk-record", args=[record.label(), record.key])
