"""Form fields for dates and coordinates, which take them as people write them."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms.renderers import BaseRenderer
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from sources.records.dates import date_words, valid_date, years
from sources.records.typed.dates import read_date
from sources.records.typed.degrees import HELP, HEMISPHERES, read_degrees


def understood(typed: str) -> str:
    """Say how a date is read, with the years that it allows. Raises `ValidationError`."""
    valid_date(edtf := read_date(typed))
    words, (first, last) = date_words(edtf), years(edtf)
    is_plain = first is None or last is None or first < 1 or f"{last}" in words
    span = "" if is_plain else f", that is, {first} to {last}"
    return edtf and f"Understood as {words}{span}."


class DateWidget(forms.TextInput):
    """An input followed by how its date is understood, which htmx keeps up as it is typed."""

    def render(
        self,
        name: str,
        value: object,
        attrs: dict[str, Any] | None = None,
        renderer: BaseRenderer | None = None,
    ) -> SafeString:
        try:
            reading = understood(str(value or ""))
        except ValidationError:
            # The field's own errors say why.
            reading = ""
        live = {
            "hx-get": reverse("desk-date"),
            "hx-trigger": "input changed delay:400ms",
            "hx-target": "next output",
            "hx-swap": "innerHTML",
            "hx-sync": "this:replace",
        }
        text_input = super().render(name, value, (attrs or {}) | live, renderer)
        return format_html('{}<output class="understood aside">{}</output>', text_input, reading)


class WrittenDateField(forms.CharField):
    """A date in words or in EDTF. It is cleaned to EDTF."""

    widget = DateWidget
    default_validators: list[Callable[[Any], None]] = [valid_date]

    def to_python(self, value: object) -> str:
        return read_date(super().to_python(value) or "")


class ColumnDateField(WrittenDateField):
    """The same for a model's form. The model validates it, since it knows what is stored."""

    default_validators = []


class DegreesField(forms.Field):
    def __init__(self, axis: str, **kwargs: Any) -> None:
        super().__init__(help_text=HELP.format(*HEMISPHERES[axis]), **kwargs)
        self.axis = axis

    def prepare_value(self, value: object) -> object:
        """Write a very small number without an exponent."""
        is_tiny = isinstance(value, float) and "e" in repr(value)
        return f"{value:.30f}".rstrip("0") if is_tiny else value

    def to_python(self, value: object) -> float | None:
        text = "" if value is None else str(value).strip()
        return read_degrees(text, self.axis) if text else None
