"""The forms for entering a witnessed game: where it is recorded, and what was seen."""

from functools import cached_property
from typing import Any

from django import forms

from games.desk.witnessed.played_by import PlayedByForm
from games.models import Variant, WitnessedGame
from games.notebook.cards import MAX_PLAYERS
from games.rules.rulebook import DraftRulebook
from sources.desk.citing.search import MAX_RESULTS, SearchResults, filter_by_words, find_sources
from sources.desk.citing.steps import FormState, StepForm, textarea
from sources.desk.citing.ways import NewPassageForm, ReuseWay
from sources.desk.editing.kinds import RecordT, not_withdrawn
from sources.models import Source
from sources.records.documents import Document, fields_of
from sources.records.history import Proposal
from sources.records.record import Record
from sources.records.roles import Author

DEAL_FIELDS = ("players", "hands", "turned", "stock", "scores", "moves")
FORM_FIELDS = ("title", "note", *DEAL_FIELDS)


def _model_form_field(name: str, **kwargs: Any) -> forms.Field:
    field: forms.Field = fields_of(WitnessedGame)[name].formfield(**kwargs)
    return field


def _notation_widget(rows: int | None = None) -> forms.Widget:
    plain = {"class": "notes", "spellcheck": "false", "autocapitalize": "off", "autocorrect": "off"}
    return forms.Textarea({"rows": rows, **plain}) if rows else forms.TextInput(plain)


class DealForm(StepForm):
    """Once it is valid, `game` is an unsaved record of what was seen."""

    players = _model_form_field("players", min_value=2, max_value=MAX_PLAYERS)
    hands = _model_form_field("hands", widget=_notation_widget(4))
    turned = _model_form_field("turned", widget=_notation_widget())
    stock = _model_form_field("stock", widget=_notation_widget(2))
    scores = _model_form_field("scores", widget=_notation_widget())
    moves = _model_form_field("moves", widget=_notation_widget(8))

    def __init__(self, state: FormState, variant: Variant | None) -> None:
        super().__init__(state)
        self.variant = variant

    def clean(self) -> None:
        if self.variant and not self.errors:
            self.game = WitnessedGame(variant=self.variant, **self.cleaned_data)
            self.game.respell(strict=True)

    def values(self) -> Document:
        return {name: getattr(self.game, name) for name in DEAL_FIELDS}


class DescriptionForm(StepForm):
    title = _model_form_field(
        "title", error_messages={"required": "Give it a few words to be listed by."}
    )
    note = _model_form_field("note", widget=textarea(3))


class WitnessedGameScreen:
    """All the page's forms. `state.saving` validates all; `checking`, only what a replay needs."""

    def __init__(self, state: FormState, *, checking: bool = False) -> None:
        data = state.data.copy()
        self.state, unvalidated = FormState(data, state.saving), FormState(data)
        self.source = self._selected(Source, "choose", "source")
        self.variant = self._selected(Variant, "choose_variant", "variant")
        if self.variant and not (state.text("players") or state.saving or checking):
            data["players"] = _usual_players(self.variant)
        if "choose" in data:
            for name in ("way", "passage", "speakers", "speakers_of"):
                data.pop(name, None)
        self.reuses = self.state.text("way") == ReuseWay.name
        self.way = ReuseWay.for_source(self.state if self.reuses else unvalidated, self.source)
        self.reuses &= self.way is not None
        self.place = NewPassageForm(unvalidated if self.reuses else self.state)
        self.played_by = PlayedByForm(self.state, self.source)
        self.description = DescriptionForm(self.state)
        self.deal = DealForm(FormState(data, state.saving or checking), self.variant)

    @cached_property
    def sources(self) -> SearchResults[Source]:
        return find_sources(self.state.text("source_query"), self.variant or Source())

    @cached_property
    def variants(self) -> SearchResults[Variant]:
        """The variants that match the query by name, game or place."""
        rows = not_withdrawn(Variant).values_list("pk", "name", "game__name", "region__name")
        query = self.state.text("variant_query")
        pks = [row[0] for row in filter_by_words(query, rows, lambda row: [*filter(None, row[1:])])]
        shown = Variant.objects.filter(pk__in=pks[:MAX_RESULTS])
        return SearchResults(list(shown), len(pks[MAX_RESULTS:]))

    def list_errors(self) -> list[str]:
        errors = []
        if self.state.saving and not self.source:
            errors.append("Choose the source in which the game is recorded.")
        if not self.variant:
            errors.append("Choose the variant that was played.")
        passage = self.way.form if self.way and self.reuses else self.place
        step_forms = (
            (passage, self.played_by, self.deal, self.description) if self.source else (self.deal,)
        )
        return errors + [error for step in step_forms for error in step.list_errors()]

    def save_passage(self, author: Author) -> Record | Proposal:
        """Save the passage, a new one as a draft. The forms must be valid."""
        assert self.source is not None
        if self.way and self.reuses:
            return self.played_by.save(
                self.way.get_passage(self.source, self.place, author), author
            )
        return self.place.save(self.source, {"speakers": self.played_by.keys()}, "", author)

    def values(self, passage_key: str) -> Document:
        assert self.variant is not None
        relations = {"variant": self.variant.key, "passage": passage_key}
        return relations | self.description.cleaned_data | self.deal.values()

    def _selected(self, model: type[RecordT], button: str, field: str) -> RecordT | None:
        keys = self.state.keys(button if button in self.state.data else field)
        return not_withdrawn(model).filter(key__in=keys[:1]).first()


def _usual_players(variant: Variant) -> str:
    """Return the number of players if the claims allow only one. Any other would be a guess."""
    seats = DraftRulebook.of(variant).seats
    return str(seats[0]) if seats and len(seats) == 1 else ""
