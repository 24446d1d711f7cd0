"""Attaching a text to a source, and keeping the excerpt of each passage up to date."""

from collections.abc import Iterable
from math import inf

from sources.fieldwork.masking.fields import MaskedCopy
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.originals import revealed
from sources.models import Excerpt, Passage, Source, SourceText
from sources.records.changes.apply import Change, apply_change
from sources.records.display import Finder
from sources.records.documents import Document
from sources.records.record import Status
from sources.records.roles import Author
from sources.texts.anchors import Anchor, Span, Words, words_of


def find_passages(
    words: Words, passages: Iterable[Passage], seconds: float = inf
) -> dict[Passage, Span | None]:
    """Each anchored passage with its span in the text, or `None` where it is not found."""
    anchors = {passage: Anchor.read(passage.anchor) for passage in passages if passage.anchor}
    spans = words.locate(anchors.values(), seconds)
    return {passage: spans.get(anchor) for passage, anchor in anchors.items()}


def as_anchored(passages: Iterable[Passage]) -> list[Passage]:
    """The passages with the anchors that find them in an unmasked copy. Never save these."""
    return revealed(passages, only=["anchor"])


def attach_text(source: Source, content: str, author: Author) -> None:
    text = SourceText.objects.filter(source=source).first() or SourceText()
    values = {"source": source.key, "content": content, "status": Status.PUBLISHED}
    apply_change(Change.to(text, values, "Attached a copy of the work."), author)


def text_changed(record: SourceText, deleted: bool, **kwargs: object) -> None:
    if not deleted:
        record.excerpts.all().delete()
        _create_excerpts(record, record.source.passages.all())


def passage_changed(
    record: Passage, changed: set[str], created: bool = False, **kwargs: object
) -> None:
    if changed & {"anchor", "quotation", "source"}:
        if not created:
            Excerpt.objects.filter(passage=record).delete()
        if record.anchor and (text := SourceText.objects.filter(source=record.source).first()):
            _create_excerpts(text, [record])


def _create_excerpts(text: SourceText, passages: Iterable[Passage]) -> None:
    words = words_of(text.content)
    Excerpt.objects.bulk_create(
        Excerpt(passage=passage, text=text, start=span[0], end=span[1], words=words.reading(*span))
        for passage, span in find_passages(words, passages).items()
        if span
    )


def anchored_words(passage: Document, find: Finder) -> str:
    """The words that a stored passage's anchor finds in the current text, for a reader."""
    text = SourceText.objects.filter(source=find(Source, passage.get("source", ""))).first()
    if text is None:
        return str(passage["anchor"])
    copy = MaskedCopy.of(text.source.key, Mask(SourceText, text.key))
    anchor = Anchor.read(copy.public_anchor(passage["anchor"]) if copy else passage["anchor"])
    words = words_of(text.content)
    span = words.locate([anchor], seconds=1).get(anchor)
    return f"“{words.reading(*span)}”" if span else f"{anchor}, not found in the attached text"
