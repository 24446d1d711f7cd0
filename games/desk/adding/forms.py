"""The forms. Each has those of its model's fields that a new record needs."""

from typing import Any, ClassVar

from django import forms
from django.db import models

from games.desk.adding.fields import NamesField
from games.desk.forms.base import RecordForm
from games.desk.forms.questions import QuestionForm
from games.models import Event, Link, Pack, Parameter, RankName, SuitName, Term
from sources.desk.citing.steps import textarea
from sources.desk.editing.kinds import not_withdrawn
from sources.desk.editing.typed_fields import WrittenDateField
from sources.models import Language
from sources.records.dates import HELP
from sources.records.documents import Document, fields_of
from sources.records.record import Record

MAX_SENSES = 20


def _language() -> forms.Field:
    return forms.ModelChoiceField(
        not_withdrawn(Language), to_field_name="key", required=False, empty_label="Not known"
    )


class AddForm(RecordForm):
    model: ClassVar[type[Record]]
    #: The fields in order. Those that the form does not declare are made from the model's.
    shown: ClassVar[tuple[str, ...]]

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.initial["version"] = 0
        columns = fields_of(self.model)
        for name in (each for each in self.shown if each not in self.fields):
            is_long = isinstance(columns[name], models.TextField)
            self.fields[name] = columns[name].formfield(
                **{"widget": textarea(3)} if is_long else {}
            )

    def shown_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.shown]

    def values(self) -> Document:
        given = {name: self.cleaned_data[name] for name in self.shown}
        return {name: getattr(value, "key", value) for name, value in given.items()}


class TermForm(AddForm):
    model = Term
    shown = ("headword", "language", "regions", "literal_meaning")

    language = _language()
    regions = NamesField("region", "Places")


class SenseForm(forms.Form):
    definition = forms.CharField(
        label="Meaning", widget=textarea(2), help_text="In your own words."
    )
    games = NamesField("game", "Games")


class NewSenseForm(SenseForm, RecordForm):
    def shown_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in SenseForm.base_fields]


class BaseSenseFormSet(forms.BaseFormSet[SenseForm]):
    def get_form_kwargs(self, index: int | None) -> dict[str, Any]:
        """Any sense but the first may be left empty."""
        return {"empty_permitted": bool(index)}


SenseFormSet = forms.formset_factory(
    SenseForm, BaseSenseFormSet, extra=0, min_num=1, max_num=MAX_SENSES, absolute_max=MAX_SENSES
)


class CardNameForm(AddForm):
    language = _language()
    region = NamesField("region", "Place", many=False)


class SuitNameForm(CardNameForm):
    model = SuitName
    shown = ("name", "suit", "language", "region", "literal_meaning", "note")


class RankNameForm(CardNameForm):
    model = RankName
    shown = ("name", "rank", "language", "region", "literal_meaning", "note")


class AccountForm(AddForm):
    date = WrittenDateField(required=False, help_text=f"When it is said to have happened. {HELP}")
    according_to = NamesField("collector", "According to", help_text="Who reports or proposes it.")
    games = NamesField("game", "Games")


class EventForm(AccountForm):
    model = Event
    shown = ("title", "statement", "kind", "date", "regions", "games", "according_to", "note")

    regions = NamesField("region", "Places")


class LinkForm(AccountForm):
    model = Link
    shown = (
        *("title", "statement", "kind", "from_region", "to_region", "from_game", "to_game"),
        *("date", "games", "according_to", "note"),
    )

    from_region = NamesField("region", "From the place", many=False, help_text="For a route.")
    to_region = NamesField("region", "To the place", many=False)
    from_game = NamesField("game", "From the game", False, "For a descent or a likeness.")
    to_game = NamesField("game", "To the game", many=False)


class PackForm(AddForm):
    model = Pack
    shown = (
        *("name", "description", "size", "faces", "suits", "ranks", "extra_cards", "copies"),
        *("language", "regions", "games"),
    )

    language = _language()
    regions = NamesField("region", "Places")
    games = NamesField("game", "Games")


class ParameterForm(QuestionForm, AddForm):
    model = Parameter
    shown = ("question", "name", "kind", "if_true", "if_false", "choices", "section")


FORMS: dict[str, type[AddForm]] = {
    str(form.model.collection): form
    for form in (TermForm, SuitNameForm, RankNameForm, EventForm, LinkForm, PackForm, ParameterForm)
}
