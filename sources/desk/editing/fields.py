"""A field for one record: a menu among few, and a box with suggestions among many."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from sources.desk.editing.autocomplete import MAX_MENU_CHOICES, NAME_LOOKUPS, sought_in
from sources.desk.editing.generic import CuratorRequiredMixin


class SelectOrSuggestWidget(forms.Select):
    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = kind

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        names = NAME_LOOKUPS[self.kind]
        if not names.rows()[MAX_MENU_CHOICES:].exists():
            return super().render(name, value, attrs, renderer)
        chosen = names.rows().filter(key=str(value).replace("\0", "")).first() if value else None
        suggesting = {
            "list": f"{name}-names",
            "autocomplete": "off",
            "placeholder": "Begin to type a name",
            "hx-get": reverse("desk-names", args=[self.kind]),
            "hx-trigger": "input changed delay:200ms",
            "hx-target": f"#{name}-names",
        }
        box = forms.TextInput(suggesting).render(
            name, names.label(chosen) if chosen else value, attrs, renderer
        )
        return format_html('{}<datalist id="{}-names"></datalist>', box, name)


class RecordChoiceField(forms.ModelChoiceField[Any]):
    """It takes a key from the menu, or a name from the box."""

    def __init__(self, kind: str, label: str, empty: str) -> None:
        self.names = NAME_LOOKUPS[kind]
        super().__init__(
            self.names.rows(),
            to_field_name="key",
            required=False,
            label=label,
            empty_label=empty,
            widget=SelectOrSuggestWidget(kind),
        )

    def to_python(self, value: Any) -> Any:
        if not (typed := str(value or "").replace("\0", "").strip()[:400]):
            return None
        if found := self.names.rows().filter(key=typed).first() or self.names.find(typed):
            return found
        raise ValidationError(self.names.unknown(typed))

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return bool(self.to_python(data) != initial)
        except ValidationError:
            return True


class SuggestionsView(CuratorRequiredMixin):
    """A box sends what was typed under its own name, whatever that is."""

    kinds = NAME_LOOKUPS

    def get(self, request: HttpRequest, field: str) -> HttpResponse:
        if field not in self.kinds:
            raise Http404
        found = self.kinds[field].suggestions(sought_in(request, next(iter(request.GET), "")))
        return render(request, "desk/names.html", {"names": found})
