"""Making a citation of the selected words, with a passage that is shared by all that cite them."""

from django.core.exceptions import ValidationError

from games.desk.book.text import BookTextForm
from sources.desk.citing.screen import TestimonyForm
from sources.desk.citing.search import find_informants
from sources.desk.citing.steps import FormState
from sources.desk.citing.ways import COPIED_WORDS, NewPassageForm, repeats_source
from sources.desk.editing.kinds import not_withdrawn
from sources.models import Informant, Passage
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import Document
from sources.records.record import Status
from sources.records.roles import EDITOR, Author

#: Begins the summary of a passage for which the curator gave none.
CITED_FOR = "Cited for: "


class BookPassageForm(NewPassageForm):
    def __init__(self, state: FormState) -> None:
        super().__init__(state)
        for name, otherwise in (
            ("locator", "the copy’s page"),
            ("summary", "what it is cited for"),
        ):
            self.fields[name].required = False
            self.fields[name].help_text += f" Leave it empty to give {otherwise}."


class Citer:
    def __init__(self, state: FormState, selection: BookTextForm, author: Author) -> None:
        self.selection, self.author, self.source = selection, author, selection.text.source
        self.place, self.testimony = BookPassageForm(state), TestimonyForm(state)
        self.speakers = state.keys("informants")
        #: The passage that `cite` has used.
        self.passage: Passage | None = None

    def informants(self) -> list[Informant]:
        return find_informants("", self.source, self.speakers).shown

    @property
    def has_input(self) -> bool:
        return bool(self.speakers or any(field.value() for field in self.place))

    def cite(self, subject: str, own_words: str = "") -> Document:
        """Return a citation for a rule or a word. `own_words` must not copy the source's."""
        forms = (self.selection, self.place, self.testimony)
        if errors := [error for form in forms for error in form.list_errors()]:
            raise ValidationError(errors)
        if repeats_source(own_words, self.selection.reading):
            raise ValidationError(
                f"Your wording repeats {COPIED_WORDS} or more of the source’s words in a row. "
                "Visitors take it for the archive’s, so put it in your own words."
            )
        self.passage = self._existing_passage(subject) or self._new_passage(subject)
        return self.testimony.citation(self.passage)

    def _existing_passage(self, subject: str) -> Passage | None:
        assert self.selection.selected_span
        start, end = self.selection.selected_span
        typed = {name: value for name, value in self.place.cleaned_data.items() if value}
        passages = not_withdrawn(Passage).filter(source=self.source, **typed)
        passage = passages.filter(excerpt__start=start, excerpt__end=end).first()
        if passage is None or not passage.summary.startswith(CITED_FOR):
            return passage
        subjects = passage.summary.removeprefix(CITED_FOR).removesuffix(".").split("; ")
        if subject not in subjects and (passage.status == Status.DRAFT or self._is_editor):
            summary = _summary([*subjects, subject])
            apply_change(Change.to(passage, {"summary": summary}, "Cited again."), self.author)
        return passage

    @property
    def _is_editor(self) -> bool:
        return self.author.role == EDITOR

    def _new_passage(self, subject: str) -> Passage:
        data, selection = self.place.cleaned_data, self.selection
        data["locator"] = data["locator"] or selection.locator
        data["summary"] = data["summary"] or _summary([subject])
        if not data["locator"]:
            self.place.add_error("locator", "Say where in the source the words are.")
            raise ValidationError("The copy does not show the page of these words: give a locator.")
        anchor = {"anchor": selection.cleaned_data["words"]}
        return self.place.save(self.source, anchor, selection.reading, self.author)


def _summary(subjects: list[str]) -> str:
    return f"{CITED_FOR}{'; '.join(subjects)}."
