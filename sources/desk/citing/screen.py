"""The forms for adding a citation: a source, a passage in it, and what that testifies."""

from functools import cached_property
from typing import Protocol, runtime_checkable

from django import forms
from django.core.exceptions import ValidationError

from sources.desk.citing.new_source import NewSourceForm
from sources.desk.citing.saving import with_citation
from sources.desk.citing.search import SearchResults, find_informants, find_sources
from sources.desk.citing.steps import FormState, StepForm
from sources.desk.citing.ways import WAYS, NewPassageForm
from sources.desk.editing.kinds import not_withdrawn
from sources.models import Informant, Passage, Source
from sources.records.changes.apply import Change, apply_change
from sources.records.citation import Knowledge, Stance
from sources.records.documents import Document
from sources.records.history import Proposal
from sources.records.record import Record
from sources.records.roles import Author


@runtime_checkable
class Attestable(Protocol):
    """A record that may be a guess, until a passage is found to state it."""

    def once_attested(self) -> Document: ...


class TestimonyForm(StepForm):
    stance = forms.ChoiceField(
        label="The passage",
        choices={Stance.SUPPORTS.value: "Supports it", Stance.CONTRADICTS.value: "Contradicts it"},
        initial=Stance.SUPPORTS,
        widget=forms.RadioSelect,
    )
    knowledge = forms.ChoiceField(
        label="How does the author know?",
        choices=[(value, f"The author {label}") for value, label in Knowledge.choices],
        initial=Knowledge.UNSTATED,
    )
    informants = forms.ModelMultipleChoiceField(
        not_withdrawn(Informant),
        to_field_name="key",
        required=False,
        error_messages={"invalid_choice": "One of those informants is no longer in the archive."},
    )
    attest = forms.BooleanField(label="Basis", required=False)
    reason = forms.CharField(
        label="Note for the history", required=False, help_text="Visitors do not see it."
    )

    def clean_attest(self) -> bool:
        attest: bool = self.cleaned_data["attest"]
        if attest and self.cleaned_data.get("stance") == Stance.CONTRADICTS:
            raise ValidationError("A passage that contradicts it cannot make it attested.")
        return attest

    def citation(self, passage: Passage) -> Document:
        data = self.cleaned_data
        return {
            "passage": passage.key,
            "stance": data["stance"],
            "knowledge": data["knowledge"],
            "informants": sorted(informant.key for informant in data["informants"]),
        }


class CitationScreen:
    """All the page's forms. Those in use are validated, and the others only keep their input."""

    def __init__(self, subject: Record, state: FormState) -> None:
        self.subject, self.state = subject, state
        unvalidated = state.unvalidated()
        chosen = state.keys("choose" if "choose" in state.data else "source")
        self.source: Source | None = not_withdrawn(Source).filter(key__in=chosen[:1]).first()
        self.new_source = NewSourceForm(unvalidated if self.source else state)
        # A newly chosen source offers its best way, unless the curator has begun to quote.
        resets_way = "choose" in state.data and not state.text("quotation")
        way_name = "" if resets_way else state.text("way")
        ways = (
            way.for_source(state if way.name == way_name else unvalidated, self.source)
            for way in WAYS
        )
        self.ways = [way for way in ways if way]
        self.way = next((way for way in self.ways if way.name == way_name), self.ways[0])
        self.place = NewPassageForm(state if self.way.is_new else unvalidated)
        self.place.fields["locator"].required = not self.way.has_locator
        self.testimony = TestimonyForm(state)

    @cached_property
    def sources(self) -> SearchResults[Source]:
        return find_sources(self.state.text("source_query"), self.subject)

    @cached_property
    def informants(self) -> SearchResults[Informant]:
        return find_informants(self.state.text("informant_query"), self.source, self.speakers)

    @property
    def speakers(self) -> list[str]:
        return self.state.keys("informants")

    @property
    def attestation(self) -> Document:
        return self.subject.once_attested() if isinstance(self.subject, Attestable) else {}

    @property
    def has_text(self) -> bool:
        return any(way.name == "selection" for way in self.ways)

    def list_errors(self) -> list[str]:
        step_forms = (self.new_source, self.way.form, self.place, self.testimony)
        errors = [error for step in step_forms for error in step.list_errors()]
        return errors if self.way.form.is_bound else [*errors, "Say how the passage is given."]

    def save(self, author: Author) -> tuple[Record | Proposal, Passage]:
        """Save the citation. Call this in the transaction in which the subject was locked."""
        source = self.source or self.new_source.save(author)
        passage = self.way.get_passage(source, self.place, author)
        values = with_citation(self.subject, self.testimony.citation(passage))
        data = self.testimony.cleaned_data
        if data["attest"] and self.attestation:
            if self.state.number("version") != self.subject.version:
                raise ValidationError(
                    "Someone changed it while you were citing. It now reads as above: "
                    "if the passage states that, add the citation again."
                )
            values |= self.attestation
        change = Change.to(self.subject, values, data["reason"] or f"Cited {passage}.")
        return apply_change(change.with_drafts(), author), passage
