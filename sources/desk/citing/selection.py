"""The form for selecting words in an attached text: by mouse or touch, or by typing them."""

import re
from functools import cached_property
from itertools import islice

from django import forms
from django.core.exceptions import ValidationError

from sources.desk.citing.steps import FormState, StepForm, textarea
from sources.models import SourceText
from sources.texts.anchors import MAX_WORDS, Anchor, Span, Words, words_of
from sources.texts.leaves import Leaf, opening_before

MAX_HITS = 12
_CONTEXT_LENGTH = 45
_ELLIPSIS = re.compile(r"…|\.\s?\.\s?\.")


class SelectionForm(StepForm):
    """JavaScript fills in `words`, and their offsets in the text as `start` and `end`."""

    words = forms.CharField(
        label="The words",
        widget=textarea(3),
        help_text="Select them in the text above. Or type or paste them here; for a long passage, "
        f"the first few, three dots, and the last few. At most {MAX_WORDS} words.",
        error_messages={"required": "Select the words in the text, or type them."},
    )
    start = forms.CharField(required=False, widget=forms.HiddenInput)
    end = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, state: FormState, text: SourceText, initial_span: Span = (0, 0)) -> None:
        """The text opens at `initial_span`, until the curator turns to another page."""
        super().__init__(state)
        self.text = text
        self._initial_span = initial_span

    @cached_property
    def text_words(self) -> Words:
        return words_of(self.text.content)

    @cached_property
    def hits(self) -> list[Span]:
        """The matches of the search, with one extra to show that there are more."""
        phrase = self.state.text("find")
        return list(islice(self.text_words.find(phrase), MAX_HITS + 1)) if phrase else []

    def listed_hits(self) -> list[tuple[int, str, str, str]]:
        """Return each match's page offset, and the text before, in and after it."""
        text = self.text.content
        return [
            (
                opening_before(text, a),
                text[max(a - _CONTEXT_LENGTH, 0) : a],
                text[a:b],
                text[b : b + _CONTEXT_LENGTH],
            )
            for a, b in self.hits[:MAX_HITS]
        ]

    @property
    def has_more_hits(self) -> bool:
        return len(self.hits) > MAX_HITS

    @cached_property
    def leaf(self) -> Leaf:
        turn, text = self.state.text("turn"), self.text.content
        marked = [*self.hits, self.selected_span or self._initial_span]
        start = self.state.number("turn" if turn.isdigit() else "at")
        if turn == "found" and self.hits:
            start = opening_before(text, self.hits[0][0])
        elif self.selected_span and turn in ("picked", ""):
            start = opening_before(text, self.selected_span[0])
        return Leaf(
            text, opening_before(text, self._initial_span[0]) if start is None else start, marked
        )

    @cached_property
    def selected_span(self) -> Span | None:
        if not self.state.text("words") or self.fault:
            return None
        anchor = self._anchor()
        return self.text_words.locate([anchor])[anchor]

    @cached_property
    def fault(self) -> str:
        try:
            self._anchor()
        except ValueError as error:
            return str(error)
        return ""

    @property
    def reading(self) -> str:
        return self.text_words.reading(*self.selected_span) if self.selected_span else ""

    @property
    def span_in_view(self) -> Span | None:
        """Where to look for typed words that occur several times."""
        at = self.state.number("at")
        return Leaf(self.text.content, at, []).span if at else None

    def clean_words(self) -> str:
        """Convert the words to their anchor."""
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
            return self.text_words.anchor_over(start, end)
        ends = [each.strip() for each in _ELLIPSIS.split(words) if each.strip()]
        if not ends or self.text_words.has(words):
            ends = [words]
        return self.text_words.anchor(ends[0], ends[-1], self.span_in_view)
