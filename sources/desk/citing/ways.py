"""The ways to specify the cited passage. Each is a class in `WAYS`, with a form and a template."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, Self, TypeVar

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from sources.desk.citing.moment import MomentForm
from sources.desk.citing.saving import create_draft, find_identical
from sources.desk.citing.search import SearchResults, find_passages_of
from sources.desk.citing.selection import SelectionForm
from sources.desk.citing.steps import FormState, StepForm, textarea
from sources.desk.editing.fields import set_queryset
from sources.desk.editing.kinds import not_withdrawn
from sources.fieldwork.files.access import with_hidden_flag
from sources.models import Attachment, Passage, Source, SourceText
from sources.models.attachment import TIMED
from sources.records.changes.apply import apply_change
from sources.records.documents import Document
from sources.records.record import Status
from sources.records.roles import Author
from sources.texts.attaching import publication
from sources.texts.folding import folded

#: This many words in a row count as the source's sentence, and not as a name or a set phrase.
COPIED_WORDS = 12

FormT = TypeVar("FormT", bound=StepForm, covariant=True)


class Way(ABC, Generic[FormT]):
    name: ClassVar[str]
    label: ClassVar[str]
    #: Whether it creates a passage, and so needs a `NewPassageForm`.
    is_new: ClassVar[bool] = True
    #: Whether it derives the new passage's locator itself.
    has_locator: ClassVar[bool] = False
    form: FormT

    @property
    def template(self) -> str:
        return f"desk/citing/{self.name}.html"

    @classmethod
    @abstractmethod
    def for_source(cls, state: FormState, source: Source | None) -> Self | None:
        """Return an instance if this way suits the source, which is `None` until it is saved."""

    @abstractmethod
    def get_passage(self, source: Source, place: "NewPassageForm", author: Author) -> Passage:
        """Find or create the passage. The form must be valid."""

    def propose_related(self, author: Author) -> str:
        """Propose whatever else visitors need to see the passage, and return a message about it."""
        return ""


class NewPassageForm(StepForm):
    """The fields that every new passage has."""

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

    def save(self, source: Source, extra: Document, words: str, author: Author) -> Passage:
        """Add the passage as a draft, or return the identical one that the source has."""
        if repeats_source(self.cleaned_data["summary"], words):
            raise ValidationError(
                f"What it says repeats {COPIED_WORDS} or more of the source’s words in a row. "
                "Visitors take it for the archive’s summary, so put it in your own words."
            )
        values = {"source": source.key, **self.cleaned_data, **extra}
        existing = find_identical(Passage, values, source=source, locator=values["locator"])
        return existing or create_draft(Passage, values, author, "Added while citing it.")


class SelectionWay(Way[SelectionForm]):
    name = "selection"
    label = "Select its words in the attached text"

    def __init__(self, form: SelectionForm) -> None:
        self.form = form

    @classmethod
    def for_source(cls, state: FormState, source: Source | None) -> Self | None:
        text = SourceText.objects.filter(source=source).first() if source else None
        return cls(SelectionForm(state, text)) if text else None

    def get_passage(self, source: Source, place: NewPassageForm, author: Author) -> Passage:
        anchor = self.form.cleaned_data["words"]
        return place.save(source, {"anchor": anchor}, self.form.reading, author)

    def propose_related(self, author: Author) -> str:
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

    def clean_translation(self) -> str:
        translation: str = self.cleaned_data["translation"]
        if translation and not self.state.text("quotation"):
            raise ValidationError("A translation is shown with its quotation: give that too.")
        return translation


class QuotationWay(Way[QuotationForm]):
    name = "quotation"
    label = "Type a quotation"

    def __init__(self, state: FormState) -> None:
        self.form = QuotationForm(state)

    @classmethod
    def for_source(cls, state: FormState, source: Source | None) -> Self:
        return cls(state)

    def get_passage(self, source: Source, place: NewPassageForm, author: Author) -> Passage:
        data = self.form.cleaned_data
        return place.save(source, data, data["quotation"], author)


class MomentWay(Way[MomentForm]):
    name = "moment"
    label = "A moment of a recording"
    has_locator = True

    def __init__(self, state: FormState, recordings: QuerySet[Attachment]) -> None:
        self.form, self.recordings = MomentForm(state), list(recordings)
        set_queryset(self.form, "recording", recordings)
        keys = [recording.key for recording in self.recordings]
        self.chosen = state.text("recording") if state.text("recording") in keys else keys[0]

    @classmethod
    def for_source(cls, state: FormState, source: Source | None) -> Self | None:
        files = with_hidden_flag(Attachment).filter(source=source, kind__in=TIMED)
        recordings = files.exclude(status=Status.WITHDRAWN)
        return cls(state, recordings) if source and recordings else None

    def get_passage(self, source: Source, place: NewPassageForm, author: Author) -> Passage:
        data, span = self.form.cleaned_data, self.form.span
        number = self.recordings.index(data["recording"]) + 1
        values = {
            "locator": f"recording {number}, {span}" if self.recordings[1:] else str(span),
            "recording": data["recording"].key,
            "starts_at": span.start,
            "ends_at": span.end,
            "quotation": data["spoken"],
            "translation": data["rendered"],
            "speakers": sorted(set(self.form.state.keys("informants"))),
        }
        return place.save(source, values, data["spoken"], author)


class ReuseForm(StepForm):
    passage = forms.ModelChoiceField(
        Passage.objects.none(),
        to_field_name="key",
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), "Choose one of this source’s passages."
        ),
    )


class ReuseWay(Way[ReuseForm]):
    name = "reuse"
    label = "Use a passage that the archive has already"
    is_new = False

    def __init__(self, state: FormState, source: Source) -> None:
        self.form, self._source = ReuseForm(state), source
        set_queryset(self.form, "passage", not_withdrawn(Passage).filter(source=source))

    @classmethod
    def for_source(cls, state: FormState, source: Source | None) -> Self | None:
        has_any = source and not_withdrawn(Passage).filter(source=source).exists()
        return cls(state, source) if source and has_any else None

    def found(self) -> SearchResults[Passage]:
        query, chosen = self.form.state.text("passage_query"), self.form.state.keys("passage")
        return find_passages_of(self._source, query, chosen)

    def get_passage(self, source: Source, place: NewPassageForm, author: Author) -> Passage:
        passage: Passage = self.form.cleaned_data["passage"]
        return passage


WAYS: tuple[type[Way[StepForm]], ...] = (SelectionWay, MomentWay, QuotationWay, ReuseWay)


def repeats_source(summary: str, words: str) -> bool:
    def runs(text: str) -> set[tuple[str, ...]]:
        plain = folded(text).split()
        return {tuple(plain[at : at + COPIED_WORDS]) for at in range(len(plain) - COPIED_WORDS + 1)}

    return bool(runs(summary) & runs(words))
