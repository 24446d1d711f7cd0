"""Checking a new copy of a work against its passages, and attaching and publishing it."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError

from sources.models import Excerpt, Passage, Source, SourceText
from sources.records.changes.apply import Change
from sources.records.masking import masking
from sources.records.record import Status
from sources.records.roles import EDITOR, Author
from sources.texts.anchors import words_of
from sources.texts.excerpts import as_anchored, find_passages
from sources.texts.quotations import Copy

#: An anchor that is not near its hint costs a search of the whole text.
MAX_SEARCH_SECONDS = 20


@dataclass(frozen=True)
class Fit:
    """Which passages a copy has. `lost` are only in the attached copy, and `missing` in neither.

    `misquoted` have a quotation that it lacks.
    """

    found: list[tuple[Passage, str]]
    lost: list[Passage]
    missing: list[Passage]
    misquoted: list[Passage]

    @classmethod
    def of(cls, source: Source, content: str) -> "Fit":
        words = words_of(content)
        try:
            spans = find_passages(words, as_anchored(source.passages.all()), MAX_SEARCH_SECONDS)
        except TimeoutError:
            raise ValidationError(
                f"The search for its passages was stopped after {MAX_SEARCH_SECONDS} seconds: the "
                f"text is long, and many are not in it. If it is a copy of {source}, give only "
                "the chapters that are cited."
            ) from None
        attached = set(
            Excerpt.objects.filter(text__source=source).values_list("passage", flat=True)
        )
        return cls(
            [(passage, words.reading(*span)) for passage, span in spans.items() if span],
            [passage for passage, span in spans.items() if not span and passage.pk in attached],
            [passage for passage, span in spans.items() if not span and passage.pk not in attached],
            misquoted_in(source, content),
        )

    @property
    def total(self) -> int:
        return len(self.found) + len(self.lost) + len(self.missing)

    @property
    def is_doubtful(self) -> bool:
        """Whether words would be lost, or it may be a copy of another work."""
        return bool(self.lost or (self.missing and not self.found))

    def __str__(self) -> str:
        misquoted = f" Quotations not found: {len(self.misquoted)}." if self.misquoted else ""
        if not self.total:
            return misquoted.strip() or "The source has no anchored passage to look for yet."
        lost = f" Found only in the old copy: {len(self.lost)}." if self.lost else ""
        return f"Passages found: {len(self.found)} of {self.total}.{lost}{misquoted}"


def misquoted_in(source: Source, content: str) -> list[Passage]:
    """The passages whose quotations a new copy lacks, once its hidden names are masked too."""
    if not (passages := list(source.passages.exclude(quotation=""))):
        return []
    text = SourceText.objects.filter(source=source).first() or SourceText()
    shown = masking().masked(text, {"source": source.key, "content": content})
    return Copy(source, shown["content"]).lacking(passages)


def attachment(source: Source, content: str, fit: Fit, author: Author) -> Change:
    """The change that attaches a copy. A curator's first is a draft, usable for citing at once.

    A curator's change to a published copy is a proposal, like any other.
    """
    text = SourceText.objects.filter(source=source).first() or SourceText()
    values = {"source": source.key, "content": content}
    if author.role == EDITOR:
        values["status"] = Status.PUBLISHED.value
    return Change.to(text, values, f"{'Replaced the' if text.pk else 'Attached a'} copy. {fit}")


def publication(text: SourceText) -> Change:
    reason = f"Publishing the copy of {text.source}, whose rights are {text.source.rights}."
    return Change.to(text, {"status": Status.PUBLISHED.value}, reason)
