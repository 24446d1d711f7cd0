"""A field for links to other records, which are typed by name."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse

from games.desk.forms.variants import RELATION_LOOKUPS
from sources.desk.editing.fields import suggesting_input
from sources.records.record import Record

MAX_NAMES = 30


class NamesWidget(forms.TextInput):
    """Suggests the archive's names as one is typed."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = kind

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> Any:
        url = reverse("desk-variant-names", args=[self.kind])
        return suggesting_input(url, name, value, attrs, renderer)


class NamesField(forms.Field):
    """Cleaned to the records' keys, or if not `many` to one key or `None`."""

    def __init__(self, kind: str, label: str, many: bool = True, help_text: str = "") -> None:
        self.lookup, self.many = RELATION_LOOKUPS[kind], many
        help_text += " Put a semicolon between two." if many else ""
        super().__init__(
            label=label, required=False, help_text=help_text.strip(), widget=NamesWidget(kind)
        )

    def to_python(self, value: object) -> list[str] | str | None:
        text = str(value or "").replace("\0", "")
        names = [name.strip()[:400] for name in (text.split(";") if self.many else [text])]
        if len(names) > MAX_NAMES:
            raise ValidationError(f"Give at most {MAX_NAMES} names.")
        keys = list(dict.fromkeys(self._find(name).key for name in names if name))
        return keys if self.many else next(iter(keys), None)

    def has_changed(self, initial: object, data: object) -> bool:
        return bool(str(data or "").strip())

    def _find(self, name: str) -> Record:
        if found := self.lookup.find(name):
            return found
        raise ValidationError(self.lookup.not_found_message(name))
