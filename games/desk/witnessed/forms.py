"""The screen on which a witnessed game is typed in: where it is recorded, and what was seen."""

from functools import cached_property
from typing import Any

from django import forms

from games.desk.witnessed.played_by import PlayedBy
from games.models import Variant, WitnessedGame
from games.notebook.cards import MOST_PLAYERS
from games.rules.rulebook import DraftRulebook
from sources.desk.citing.finding import SHOWN, Found, find_sources, usable
from sources.desk.citing.steps import Step, Typed, lines
from sources.desk.citing.ways import Place, Reuse
from sources.models import Source
from sources.records.documents import Document
from sources.records.history import Proposal
from sources.records.record import Record
from sources.records.roles import Author
from sources.texts.folding import folded

DEAL = ("players", "hands", "turned", "stock", "scores", "moves")
TYPED = ("title", "note", *DEAL)


def _field(name: str, **options: Any) -> Any:
    column: Any = WitnessedGame._meta.get_field(name)
    return column.formfield(**options)


def _notes(rows: int | None = None) -> forms.Widget:
    plain = {"class": "notes", "spellcheck": "false", "autocapitalize": "off", "autocorrect": "off"}
    return forms.Textarea({"rows": rows, **plain}) if rows else forms.TextInput(plain)


class Deal(Step):
    """Once valid, `game` is an unsaved record of what was seen."""

    players = _field("players", min_value=2, max_value=MOST_PLAYERS)
    hands = _field("hands", widget=_notes(4))
    turned = _field("turned", widget=_notes())
    stock = _field("stock", widget=_notes(2))
    scores = _field("scores", widget=_notes())
    moves = _field("moves", widget=_notes(8))

    def __init__(self, typed: Typed, variant: Variant | None) -> None:
        super().__init__(typed)
        self.variant = variant

    def clean(self) -> None:
        if self.variant and not self.errors:
            self.game = WitnessedGame(variant=self.variant, **self.cleaned_data)
            self.game.respell(strict=True)

    def values(self) -> Document:
        return {name: getattr(self.game, name) for name in DEAL}


class Description(Step):
    title = _field("title", error_messages={"required": "Give it a few words to be listed by."})
    note = _field("note", widget=lines(3))


class Screen:
    """`typed.saving` has all of it checked; `checking`, only what a replay needs."""

    def __init__(self, typed: Typed, *, checking: bool = False) -> None:
        data = typed.data.copy()
        self.typed, idle = Typed(data, typed.saving), Typed(data)
        self.source: Source | None = self._chosen(Source, "choose", "source")
        self.variant: Variant | None = self._chosen(Variant, "choose_variant", "variant")
        if self.variant and not (typed.text("players") or typed.saving or checking):
            data["players"] = _usual_players(self.variant)
        if "choose" in data:
            for name in ("way", "passage", "speakers", "speakers_of"):
                data.pop(name, None)
        self.reuses = self.typed.text("way") == Reuse.name
        self.way = Reuse.offered(self.typed if self.reuses else idle, self.source)
        self.reuses &= self.way is not None
        self.place = Place(idle if self.reuses else self.typed)
        self.played_by = PlayedBy(self.typed, self.source)
        self.description = Description(self.typed)
        self.deal = Deal(Typed(data, typed.saving or checking), self.variant)

    @cached_property
    def sources(self) -> Found[Source]:
        return find_sources(self.typed.text("source_query"), self.variant or Source())

    @cached_property
    def variants(self) -> Found[Variant]:
        """By name, game or place."""
        wanted = [f" {word}" for word in folded(self.typed.text("variant_query")).split()]
        rows = usable(Variant).values_list("pk", "name", "game__name", "region__name")
        named = ((pk, f" {folded(' '.join(filter(None, names)))}") for pk, *names in rows)
        found = [pk for pk, words in named if all(word in words for word in wanted)]
        return Found(list(Variant.objects.filter(pk__in=found[:SHOWN])), len(found[SHOWN:]))

    def faults(self) -> list[str]:
        faults = []
        if self.typed.saving and not self.source:
            faults.append("Choose the source in which the game is recorded.")
        if not self.variant:
            faults.append("Choose the variant that was played.")
        passage = self.way.form if self.way and self.reuses else self.place
        steps = (
            (passage, self.played_by, self.deal, self.description) if self.source else (self.deal,)
        )
        return faults + [fault for step in steps for fault in step.faults()]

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
        keys = self.typed.keys(button if button in self.typed.data else field)
        return usable(model).filter(key__in=keys[:1]).first()


def _usual_players(variant: Variant) -> str:
    """Only where the claims leave no choice: otherwise it would be a guess."""
    seats = DraftRulebook.of(variant).seats
    return str(seats[0]) if seats and len(seats) == 1 else ""
