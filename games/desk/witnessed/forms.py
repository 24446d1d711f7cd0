"""The screen on which a witnessed game is typed in: where it is recorded, and what was seen."""

from functools import cached_property
from typing import Any

from django import forms

from games.desk.witnessed.played_by import PlayedByForm
from games.models import Variant, WitnessedGame
from games.notebook.cards import MOST_PLAYERS
from games.rules.rulebook import DraftRulebook
from sources.desk.citing.search import MAX_RESULTS, SearchResults, find_sources, not_withdrawn
from sources.desk.citing.steps import FormState, StepForm, textarea
from sources.desk.citing.ways import NewPassageForm, ReuseWay
from sources.models import Source
from sources.records.documents import Document
from sources.records.history import Proposal
from sources.records.record import Record
from sources.records.roles import Author
from sources.texts.folding import folded

DEAL_FIELDS = ("players", "hands", "turned", "stock", "scores", "moves")
FORM_FIELDS = ("title", "note", *DEAL_FIELDS)


def _field(name: str, **options: Any) -> Any:
    column: Any = WitnessedGame._meta.get_field(name)
    return column.formfield(**options)


def _notes(rows: int | None = None) -> forms.Widget:
    plain = {"class": "notes", "spellcheck": "false", "autocapitalize": "off", "autocorrect": "off"}
    return forms.Textarea({"rows": rows, **plain}) if rows else forms.TextInput(plain)


class DealForm(StepForm):
    """Once valid, `game` is an unsaved record of what was seen."""

    players = _field("players", min_value=2, max_value=MOST_PLAYERS)
    hands = _field("hands", widget=_notes(4))
    turned = _field("turned", widget=_notes())
    stock = _field("stock", widget=_notes(2))
    scores = _field("scores", widget=_notes())
    moves = _field("moves", widget=_notes(8))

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
    title = _field("title", error_messages={"required": "Give it a few words to be listed by."})
    note = _field("note", widget=textarea(3))


class WitnessedGameScreen:
    """`state.saving` has all of it checked; `checking`, only what a replay needs."""

    def __init__(self, state: FormState, *, checking: bool = False) -> None:
        data = state.data.copy()
        self.state, idle = FormState(data, state.saving), FormState(data)
        self.source: Source | None = self._chosen(Source, "choose", "source")
        self.variant: Variant | None = self._chosen(Variant, "choose_variant", "variant")
        if self.variant and not (state.text("players") or state.saving or checking):
            data["players"] = _usual_players(self.variant)
        if "choose" in data:
            for name in ("way", "passage", "speakers", "speakers_of"):
                data.pop(name, None)
        self.reuses = self.state.text("way") == ReuseWay.name
        self.way = ReuseWay.for_source(self.state if self.reuses else idle, self.source)
        self.reuses &= self.way is not None
        self.place = NewPassageForm(idle if self.reuses else self.state)
        self.played_by = PlayedByForm(self.state, self.source)
        self.description = DescriptionForm(self.state)
        self.deal = DealForm(FormState(data, state.saving or checking), self.variant)

    @cached_property
    def sources(self) -> SearchResults[Source]:
        return find_sources(self.state.text("source_query"), self.variant or Source())

    @cached_property
    def variants(self) -> SearchResults[Variant]:
        """By name, game or place."""
        wanted = [f" {word}" for word in folded(self.state.text("variant_query")).split()]
        rows = not_withdrawn(Variant).values_list("pk", "name", "game__name", "region__name")
        named = ((pk, f" {folded(' '.join(filter(None, names)))}") for pk, *names in rows)
        found = [pk for pk, words in named if all(word in words for word in wanted)]
        return SearchResults(
            list(Variant.objects.filter(pk__in=found[:MAX_RESULTS])), len(found[MAX_RESULTS:])
        )

    def list_errors(self) -> list[str]:
        faults = []
        if self.state.saving and not self.source:
            faults.append("Choose the source in which the game is recorded.")
        if not self.variant:
            faults.append("Choose the variant that was played.")
        passage = self.way.form if self.way and self.reuses else self.place
        steps = (
            (passage, self.played_by, self.deal, self.description) if self.source else (self.deal,)
        )
        return faults + [fault for step in steps for fault in step.list_errors()]

    def save_passage(self, author: Author) -> Record | Proposal:
        """Once there is no fault. A new passage is added as a draft."""
        assert self.source is not None
        if self.way and self.reuses:
            return self.played_by.save(self.way.passage(self.source, self.place, author), author)
        return self.place.save(self.source, {"speakers": self.played_by.keys()}, "", author)

    def values(self, passage_key: str) -> Document:
        assert self.variant is not None
        links = {"variant": self.variant.key, "passage": passage_key}
        return links | self.description.cleaned_data | self.deal.values()

    def _chosen(self, model: Any, button: str, field: str) -> Any:
        keys = self.state.keys(button if button in self.state.data else field)
        return not_withdrawn(model).filter(key__in=keys[:1]).first()


def _usual_players(variant: Variant) -> str:
    """Only where the claims leave no choice: otherwise it would be a guess."""
    seats = DraftRulebook.of(variant).seats
    return str(seats[0]) if seats and len(seats) == 1 else ""
