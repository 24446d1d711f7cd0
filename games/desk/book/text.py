"""The side of the screen that has the text: the part in view, its search, and the selection."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

from sources.desk.citing.selection import MAX_HITS, SelectionForm
from sources.desk.citing.steps import FormState
from sources.models import SourceText
from sources.texts.anchors import MAX_WORDS, Span
from sources.texts.leaves import OVERLAP, Leaf, opening_before
from sources.texts.page_marks import PageMarks

#: In characters. A leaf holds most games' rules, and opens a little before the place sought.
LEAF_LENGTH = 24_000
LEAD_IN = 1500
_CONTEXT_LENGTH = 45
_EARLIER_HITS = 3


@dataclass(frozen=True)
class Hit:
    start: int
    page: str
    before: str
    words: str
    after: str


class BookTextForm(SelectionForm):
    """The leaf begins `at` an offset. `turn` gives another, and `go` a place to open it at."""

    def __init__(self, state: FormState, text: SourceText, bookmark: int) -> None:
        super().__init__(state, text)
        self._bookmark = bookmark
        field = self.fields["words"]
        field.label, field.widget.attrs["rows"] = "Selected words", 2
        field.help_text = f"Or type the first few, three dots, and the last. At most {MAX_WORDS}."

    @cached_property
    def page_marks(self) -> PageMarks:
        return PageMarks(self.text.content)

    @property
    def locator(self) -> str:
        return self.page_marks.locator(self.selected_span) if self.selected_span else ""

    @property
    def span_in_view(self) -> Span:
        return Leaf(self.text.content, self.state.number("at") or 0, [], LEAF_LENGTH).span

    @cached_property
    def hits(self) -> list[Span]:
        phrase = self.state.text("find")[:200]
        return sorted(self.text_words.find(phrase)) if phrase else []

    @cached_property
    def _next_hit(self) -> int:
        """The index of the first hit after the selection if that is in view, or else in view."""
        (start, end), selected = self.span_in_view, self.state.number("end") or 0
        return bisect_left(self.hits, (selected if start < selected <= end else start, 0))

    def nearest_hits(self) -> list[Hit]:
        """In a long book the first hits of all would be of another game."""
        first = max(min(self._next_hit - _EARLIER_HITS, len(self.hits) - MAX_HITS), 0)
        text, reading = self.text.content, self.text_words.reading
        return [
            Hit(
                start,
                self.page_marks.locator((start, end)),
                text[max(start - _CONTEXT_LENGTH, 0) : start],
                reading(start, end) or text[start:end],
                text[end : end + _CONTEXT_LENGTH],
            )
            for start, end in self.hits[first : first + MAX_HITS]
        ]

    @cached_property
    def found(self) -> int | None:
        """The hit that the curator has just asked for."""
        if self.state.text("go") == "next" and self.hits:
            return self.hits[self._next_hit % len(self.hits)][0]
        return self.state.number("go")

    @cached_property
    def place(self) -> int:
        """The position at which the curator is reading."""
        at, turn = self.state.number("at"), self.state.number("turn")
        if self.found is not None:
            return self.found
        if at is None:
            return self._bookmark
        if turn is not None:
            return at if turn < at else turn + OVERLAP
        start, end = self.span_in_view
        selected = self.selected_span[0] if self.selected_span else -1
        return next((each for each in (selected, self._bookmark) if start <= each < end), start)

    @cached_property
    def leaf(self) -> Leaf:
        text = self.text.content
        start = self.state.number("turn" if "turn" in self.state.data else "at")
        if start is None or self.found is not None:
            start = opening_before(text, self.place, LEAD_IN)
        near = [hit for hit in self.hits if start <= hit[0] < start + LEAF_LENGTH]
        return Leaf(text, start, near, LEAF_LENGTH)
