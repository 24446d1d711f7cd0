"""A field for choosing a record: a select among few, or an input with suggestions among many."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.forms.renderers import BaseRenderer
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.views.generic import View

from sources.desk.editing.autocomplete import MAX_MENU_CHOICES, NAME_LOOKUPS, get_search_term
from sources.desk.editing.generic import CuratorRequiredMixin
from sources.records.record import Record


def set_queryset(form: forms.BaseForm, name: str, queryset: QuerySet[Record]) -> None:
    """Set the choices of one of the form's `ModelChoiceField`s."""
    field = form.fields[name]
    assert isinstance(field, forms.ModelChoiceField)
    field.queryset = queryset


def suggesting_input(
    url: str, name: str, value: object, attrs: dict[str, Any] | None, renderer: BaseRenderer | None
) -> SafeString:
    """A text input that offers the names which `url` gives for what has been typed."""
    suggesting = {
        "list": f"{name}-names",
        "autocomplete": "off",
        "hx-get": url,
        "hx-trigger": "input changed delay:200ms",
        "hx-target": f"#{name}-names",
    }
    text_input = forms.TextInput(suggesting).render(name, value, attrs, renderer)
    return format_html('{}<datalist id="{}-names"></datalist>', text_input, name)


class SelectOrSuggestWidget(forms.Select):
    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = kind

    def render(
        self,
        name: str,
        value: object,
        attrs: dict[str, Any] | None = None,
        renderer: BaseRenderer | None = None,
    ) -> SafeString:
        lookup = NAME_LOOKUPS[self.kind]
        queryset = lookup.get_queryset()
        if not queryset[MAX_MENU_CHOICES:].exists():
            return super().render(name, value, attrs, renderer)
        chosen = queryset.filter(key=str(value).replace("\0", "")).first() if value else None
        return suggesting_input(
            reverse("desk-names", args=[self.kind]),
            name,
            lookup.label(chosen) if chosen else value,
            {"placeholder": "Begin to type a name"} | (attrs or {}),
            renderer,
        )


class RecordChoiceField(forms.ModelChoiceField[Record]):
    """Accepts a key from the select, or a name from the text input."""

    def __init__(self, kind: str, label: str, empty: str) -> None:
        self.lookup = NAME_LOOKUPS[kind]
        super().__init__(
            self.lookup.get_queryset(),
            to_field_name="key",
            required=False,
            label=label,
            empty_label=empty,
            widget=SelectOrSuggestWidget(kind),
        )

    def to_python(self, value: object) -> Record | None:
        if not (text := str(value or "").replace("\0", "").strip()[:400]):
            return None
        if found := self.lookup.get_queryset().filter(key=text).first() or self.lookup.find(text):
            return found
        raise ValidationError(self.lookup.not_found_message(text))

    def has_changed(self, initial: object, data: object) -> bool:
        try:
            return bool(self.to_python(data) != initial)
        except ValidationError:
            return True


class SuggestionsView(CuratorRequiredMixin, View):
    """Suggests names for the first query parameter, which htmx names after the input."""

    lookups = NAME_LOOKUPS

    def get(self, request: HttpRequest, field: str) -> HttpResponse:
        if field not in self.lookups:
            raise Http404
        found = self.lookups[field].suggestions(
            get_search_term(request, next(iter(request.GET), ""))
        )
        return render(request, "desk/names.html", {"names": found})
