"""Picking words out of an attached text: by mouse or touch, or by typing them."""

import re
from functools import cached_property
from itertools import islice

from django import forms
from django.core.exceptions import ValidationError

from sources.desk.citing.steps import FormState, StepForm, textarea
from sources.models import SourceText
from sources.texts.anchors import MOST_WORDS, Anchor, Span, Words, words_of
from sources.texts.leaves import Leaf, opening_before

MAX_HITS = 12
_AROUND = 45
_GAP = re.compile(r"…|\.\s?\.\s?\.")


class SelectionForm(StepForm):
    """The script fills in `words`, and says with `start` and `end` where they were selected."""

    words = forms.CharField(
        label="The words",
        widget=textarea(3),
        help_text="Select them in the text above. Or type or paste them here; for a long passage, "
        f"the first few, three dots, and the last few. At most {MOST_WORDS} words.",
        error_messages={"required": "Select the words in the text, or type them."},
    )
    start = forms.CharField(required=False, widget=forms.HiddenInput)
    end = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, state: FormState, text: SourceText, near: Span = (0, 0)) -> None:
        """Until the curator turns elsewhere, the text is open at `near`."""
        super().__init__(state)
        self.text = text
        self._near = near

    @cached_property
    def in_text(self) -> Words:
        return words_of(self.text.content)

    @cached_property
    def hits(self) -> list[Span]:
        """One more than are listed, to tell that there are more."""
        phrase = self.state.text("find")
        return list(islice(self.in_text.find(phrase), MAX_HITS + 1)) if phrase else []

    def listed_hits(self) -> list[tuple[int, str, str, str]]:
        """Where to open the text for each, and the words before, in and after it."""
        text = self.text.content
        return [
            (
                opening_before(text, a),
                text[max(a - _AROUND, 0) : a],
                text[a:b],
                text[b : b + _AROUND],
            )
            for a, b in self.hits[:MAX_HITS]
        ]

    @property
    def has_more_hits(self) -> bool:
        return len(self.hits) > MAX_HITS

    @cached_property
    def leaf(self) -> Leaf:
        turn, text = self.state.text("turn"), self.text.content
        marked = [*self.hits, self.picked or self._near]
        start = self.state.number("turn" if turn.isdigit() else "at")
        if turn == "found" and self.hits:
            start = opening_before(text, self.hits[0][0])
        elif self.picked and turn in ("picked", ""):
            start = opening_before(text, self.picked[0])
        return Leaf(text, opening_before(text, self._near[0]) if start is None else start, marked)

    @cached_property
    def picked(self) -> Span | None:
        if not self.state.text("words") or self.fault:
            return None
        anchor = self._anchor()
        return self.in_text.locate([anchor])[anchor]

    @cached_property
    def fault(self) -> str:
        try:
            self._anchor()
        except ValueError as error:
            return str(error)
        return ""

    @property
    def reading(self) -> str:
        return self.in_text.reading(*self.picked) if self.picked else ""

    def clean_words(self) -> str:
        """Their anchor."""
        if self.fault:
            raise ValidationError(self.fault)
        return str(self._anchor())

    def _anchor(self) -> Anchor:
        words, text = self.state.text("words"), self.text.content
        if not words:
            raise ValueError("Select the words in the text, or type them.")
        start, end = self.state.number("start") or 0, self.state.number("end") or 0
        # The words may have been typed over since they were selected, or the text replaced.
        if "".join(text[start:end].split()) == "".join(words.split()):
            return self.in_text.anchor_over(start, end)
        ends = [each.strip() for each in _GAP.split(words) if each.strip()]
        if not ends or self.in_text.has(words):
            ends = [words]
        at = self.state.number("at")
        return self.in_text.anchor(ends[0], ends[-1], Leaf(text, at, []).span if at else None)
