"""The form for a variant's details: which game, where, when and according to whom."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse

from games.desk.forms.base import RecordForm
from games.models import Convention, Game, Variant
from games.models.variant import engine_choices, offered_engines
from sources.desk.editing.autocomplete import NAME_LOOKUPS, NameLookup
from sources.desk.editing.kinds import not_withdrawn
from sources.desk.editing.typed_fields import WrittenDateField
from sources.models import Person
from sources.records.changes.apply import Change, apply_change
from sources.records.dates import HELP
from sources.records.documents import Document
from sources.records.record import new_key
from sources.records.roles import Author

NO_ENGINE = "None: it is recorded, and not played"
OWN_FIELDS = ("name", "summary", "period", "recorded", "engine")
#: The lookup for each of a variant's foreign keys.
RELATION_LOOKUPS = {
    "game": NameLookup(Game, "game"),
    "region": NAME_LOOKUPS["region"],
    "collector": NameLookup(Person, "person"),
}


class VariantForm(RecordForm):
    name = forms.CharField(
        label="Name of the variant",
        max_length=200,
        help_text="Usually the game and the place, as in “Manilha in Macao”.",
    )
    game = forms.CharField(max_length=330)
    region = forms.CharField(label="Place", max_length=330, required=False)
    collector = forms.CharField(
        max_length=630,
        required=False,
        help_text="Who recorded it. Write a new person as “Family name, Given names”.",
    )
    period = WrittenDateField(label="When it was played", required=False, help_text=HELP)
    recorded = WrittenDateField(
        label="When it was written down", required=False, help_text="In the same form."
    )
    summary = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="A sentence or two in your own words.",
    )
    engine = forms.ChoiceField(
        choices=engine_choices,
        required=False,
        help_text="Its claims are kept whichever you choose.",
    )
    convention = forms.ModelChoiceField(
        Convention.objects.none(),
        label="Where the source is silent",
        required=False,
        blank=True,
        to_field_name="key",
        empty_label="Take no convention: answer every question",
        widget=forms.RadioSelect,
        help_text="A convention gives editorial answers to what sources seldom say, such as how "
        "long a match lasts. Any claim of the variant’s own comes first.",
    )

    def __init__(self, variant: Variant, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.initial = {name: getattr(variant, name) for name in (*OWN_FIELDS, "key", "version")}
        self.fields["engine"].disabled = self.fields["version"].disabled = not variant.pk
        self.fields["key"].disabled = bool(variant.pk)
        engines = offered_engines(variant.engine, self.data.get("engine", ""))
        self.fields["engine"].widget.choices = [("", NO_ENGINE), *engines]
        self._offer_conventions(variant)
        for name, lookup in RELATION_LOOKUPS.items():
            if getattr(variant, f"{name}_id"):
                self.initial[name] = lookup.label(getattr(variant, name))
            label = f"Add it as a new {lookup.noun}"
            self.fields[f"add_{name}"] = forms.BooleanField(label=label, required=False)
            self.fields[name].widget.attrs |= {
                "list": f"{name}-names",
                "autocomplete": "off",
                "hx-get": reverse("desk-variant-names", args=[name]),
                "hx-trigger": "input changed delay:200ms",
                "hx-target": f"#{name}-names",
            }

    def _offer_conventions(self, variant: Variant) -> None:
        field = self.fields["convention"]
        assert isinstance(field, forms.ModelChoiceField)
        present = Convention.objects.filter(pk=variant.convention_id or 0)
        field.queryset = not_withdrawn(Convention) | present
        self.initial["convention"] = variant.convention.key if variant.convention else ""

    def named_fields(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[name], self[f"add_{name}"]) for name in RELATION_LOOKUPS]

    def clean(self) -> None:
        self._related_keys: dict[str, str | None] = {}
        for name, lookup in RELATION_LOOKUPS.items():
            text = self.cleaned_data.get(name)
            try:
                found = lookup.find(text) if text else None
                if found and self.cleaned_data[f"add_{name}"]:
                    raise ValidationError(
                        f"The archive has “{found}” already. Untick the box to use it, "
                        "or give a name that tells yours apart."
                    )
                if found or not text:
                    self._related_keys[name] = found.key if found else None
                elif not self.cleaned_data[f"add_{name}"]:
                    advice = f"Correct the name, or tick the box to add a new {lookup.noun}."
                    raise ValidationError(f"{lookup.not_found_message(text)} {advice}")
            except ValidationError as error:
                self.add_error(name, error)

    def get_change(self, author: Author) -> Change:
        """Return the variant's change, after adding any new game, place or person as a draft."""
        data = self.cleaned_data
        values: Document = {name: data[name] for name in OWN_FIELDS} | self._related_keys
        values["convention"] = data["convention"] and data["convention"].key
        for name in RELATION_LOOKUPS.keys() - self._related_keys:
            lookup, values[name] = RELATION_LOOKUPS[name], new_key()
            added = Change(lookup.model, values[name], 0, lookup.new_document(data[name]))
            try:
                apply_change(added, author)
            except ValidationError as error:
                raise ValidationError({name: error.messages}) from None
        return self.make_change(Variant, values)
