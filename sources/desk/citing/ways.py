"""The ways of giving the passage that is cited. Each is a class in `WAYS`, and a template."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError

from archive.database.lock_queue import Place
from sources.desk.citing.moment import MomentForm
from sources.desk.citing.saving import create_draft, find_identical
from sources.desk.citing.search import SearchResults, find_passages_of, not_withdrawn
from sources.desk.citing.selection import SelectionForm
from sources.desk.citing.steps import FormState, StepForm, textarea
from sources.fieldwork.files.access import marked
from sources.models import Attachment, Passage, Source, SourceText
from sources.models.attachment import TIMED
from sources.records.changes.apply import apply_change
from sources.records.documents import Document
from sources.records.record import Status
from sources.records.roles import Author
from sources.texts.attaching import publication
from sources.texts.folding import folded

#: So many words in a row are the source's sentence, and no longer a name or a set phrase.
COPIED_WORDS = 12


class Way(ABC):
    name: ClassVar[str]
    label: ClassVar[str]
    #: Whether it makes a passage, and so needs a `NewPassageForm`.
    is_new: ClassVar[bool] = True
    #: Whether the new passage's locator follows from what it is given.
    has_locator: ClassVar[bool] = False
    form: Any

    @property
    def template(self) -> str:
        return f"desk/citing/{self.name}.html"

    @classmethod
    @abstractmethod
    def for_source(cls, state: FormState, source: Source | None) -> "Way | None":
        """`source` is `None` while it is still to be added."""

    @abstractmethod
    def passage(self, source: Source, place: "Place", author: Author) -> Passage:
        """Called once its form is valid."""

    def proposed(self, author: Author) -> str:
        """Propose whatever else visitors need to see the passage, and say so."""
        return ""


class NewPassageForm(StepForm):
    """What every new passage has."""

    locator = forms.CharField(
        max_length=200,
        help_text="Where a reader finds it in any copy: p. 487, §3, n. 30.",
        error_messages={"required": "Say where in the source the passage is."},
    )
    summary = forms.CharField(
        label="What it says, in your own words",
        widget=textarea(2),
        help_text="Visitors see this, whatever the rights of the source.",
        error_messages={"required": "Give a line for visitors to read."},
    )

    def save(self, source: Source, given: Document, words: str, author: Author) -> Passage:
        """A draft, unless the source has this very passage already."""
        if _copies(self.cleaned_data["summary"], words):
            raise ValidationError(
                f"What it says repeats {COPIED_WORDS} or more of the source’s words in a row. "
                "Visitors take it for the archive’s summary, so put it in your own words."
            )
        values = {"source": source.key, **self.cleaned_data, **given}
        passage: Passage = find_identical(
            Passage, values, source=source, locator=values["locator"]
        ) or create_draft(Passage, values, author, "Added while citing it.")
        return passage


class SelectionWay(Way):
    name = "selection"
    label = "Select its words in the attached text"

    def __init__(self, form: SelectionForm) -> None:
        self.form = form

    @classmethod
    def for_source(cls, state: FormState, source: Source | None) -> Way | None:
        text = SourceText.objects.filter(source=source).first() if source else None
        return cls(SelectionForm(state, text)) if text else None

    def passage(self, source: Source, place: NewPassageForm, author: Author) -> Passage:
        anchor = self.form.cleaned_data["words"]
        return place.save(source, {"anchor": anchor}, self.form.reading, author)

    def proposed(self, author: Author) -> str:
        text = self.form.text
        if text.status != Status.DRAFT or not text.source.is_open:
            return ""
        apply_change(publication(text), author)
        return "An editor is also asked to publish the text in which you selected the words."


class QuotationForm(StepForm):
    quotation = forms.CharField(
        required=False,
        widget=textarea(3),
        help_text="Exactly as the source has it. Leave it empty to cite the place alone.",
    )
    translation = forms.CharField(required=False, widget=textarea(2), help_text="If it needs one.")

    def clean_translation(self) -> Any:
        if self.cleaned_data["translation"] and not self.state.text("quotation"):
            raise ValidationError("A translation is shown with its quotation: give that too.")
        return self.cleaned_data["translation"]


class QuotationWay(Way):
    name = "quotation"
    label = "Type a quotation"

    def __init__(self, state: FormState) -> None:
        self.form = QuotationForm(state)

    @classmethod
    def for_source(cls, state: FormState, source: Source | None) -> Way:
        return cls(state)

    def passage(self, source: Source, place: NewPassageForm, author: Author) -> Passage:
        given = self.form.cleaned_data
        return place.save(source, given, given["quotation"], author)


class MomentWay(Way):
    name = "moment"
    label = "A moment of a recording"
    has_locator = True

    def __init__(self, state: FormState, rows: Any, recordings: list[Attachment]) -> None:
        self.form, self.recordings, self._state = MomentForm(state), recordings, state
        self.form.fields["recording"].queryset = rows
        keys = [file.key for file in recordings]
        self.chosen = state.text("recording") if state.text("recording") in keys else keys[0]

    @classmethod
    def for_source(cls, state: FormState, source: Source | None) -> Way | None:
        rows = marked(Attachment).filter(source=source, kind__in=TIMED)
        rows = rows.exclude(status=Status.WITHDRAWN)
        recordings = list(rows) if source else []
        return cls(state, rows, recordings) if recordings else None

    def passage(self, source: Source, place: NewPassageForm, author: Author) -> Passage:
        given, span = self.form.cleaned_data, self.form.span
        number = self.recordings.index(given["recording"]) + 1
        values = {
            "locator": f"recording {number}, {span}" if self.recordings[1:] else str(span),
            "recording": given["recording"].key,
            "starts_at": span.start,
            "ends_at": span.end,
            "quotation": given["spoken"],
            "translation": given["rendered"],
            "speakers": sorted(set(self._state.keys("informants"))),
        }
        return place.save(source, values, given["spoken"], author)


class ReuseForm(StepForm):
    passage = forms.ModelChoiceField(
        Passage.objects.none(),
        to_field_name="key",
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), "Choose one of this source’s passages."
        ),
    )


class ReuseWay(Way):
    name = "reuse"
    label = "Use a passage that the archive has already"
    is_new = False

    def __init__(self, state: FormState, source: Source) -> None:
        self.form = ReuseForm(state)
        self.form.fields["passage"].queryset = not_withdrawn(Passage).filter(source=source)
        self._state, self._source = state, source

    @classmethod
    def for_source(cls, state: FormState, source: Source | None) -> Way | None:
        has_any = source and not_withdrawn(Passage).filter(source=source).exists()
        return cls(state, source) if source and has_any else None

    def found(self) -> SearchResults[Passage]:
        query, chosen = self._state.text("passage_query"), self._state.keys("passage")
        return find_passages_of(self._source, query, chosen)

    def passage(self, source: Source, place: NewPassageForm, author: Author) -> Passage:
        passage: Passage = self.form.cleaned_data["passage"]
        return passage


WAYS: tuple[type[Way], ...] = (SelectionWay, MomentWay, QuotationWay, ReuseWay)


def _copies(summary: str, words: str) -> bool:
    def runs(text: str) -> set[tuple[str, ...]]:
        plain = folded(text).split()
        return {tuple(plain[at : at + COPIED_WORDS]) for at in range(len(plain) - COPIED_WORDS + 1)}

    return bool(runs(summary) & runs(words))
