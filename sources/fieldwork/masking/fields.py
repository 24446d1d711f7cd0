"""Applying a mask to a document, field by field."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from django.db import models

from sources.fieldwork.masking.masks import SEPARATOR, Mask, Occurrence, replaced
from sources.media.cues import Cue, as_text, read_cues
from sources.models import (
    Attachment,
    Consent,
    ConsentRecord,
    Informant,
    MaskedText,
    Passage,
    SourceText,
    Transcript,
)
from sources.models.informant import InformantKind
from sources.records.dates import valid_date, valid_day
from sources.records.documents import Document, fields_of, parts_of, strings_in
from sources.records.queries.scope import Scoped
from sources.records.record import valid_slug
from sources.texts.anchors import Anchor, Words

Masker = Callable[[str, Document, Mask], str]
#: Fields whose text has a structure to keep. Each takes the text, its document and the mask.
MASKERS: dict[tuple[type[Scoped], str], Masker] = {}


@cache
def prose_fields(model: type[Scoped]) -> list[str]:
    kinds = (models.CharField, models.TextField, models.JSONField)
    coded = (*model.not_prose, *(Attachment.OF_THE_BYTES if model is Attachment else ()))
    return [
        name
        for name, field in fields_of(model).items()
        if isinstance(field, kinds)
        and not (field.choices or name in coded)
        and not any(each in field.validators for each in (valid_slug, valid_date, valid_day))
    ]


def masked_document(
    model: type[Scoped], document: Document, mask: Mask, private: bool = False
) -> Document:
    """Mask the prose of a whole or partial document. Relations and the slug stay as they are.

    So do the fields that only editors see, unless `private` asks for those too.
    """
    if not mask.roster:
        return document
    masked, left_alone = dict(document), _left_alone(model, document, private)
    for name in (n for n in prose_fields(model) if n in document and n not in left_alone):
        field, value = fields_of(model)[name], document[name]
        if (model, name) in MASKERS and isinstance(value, str):
            masked[name] = value and MASKERS[model, name](value, document, mask)
        elif (public := each_text(value, mask, with_keys=True)) != value:
            is_address = isinstance(field, models.URLField)
            masked[name] = (
                "" if is_address else public[: field.max_length] if field.max_length else public
            )
    for name, part in parts_of(model).items():
        if name in document:
            masked[name] = [masked_document(part, item, mask, private) for item in document[name]]
    return masked


def for_curators(model: type[Scoped], document: Document, mask: Mask) -> Document:
    """Mask a revision or a proposal, whose slug may hold a name as well."""
    slug = {"slug": mask(document["slug"])} if document.get("slug") else {}
    return masked_document(model, document, mask) | slug


def each_text(value: Any, change: Callable[[str], str], with_keys: bool = False) -> Any:
    """Apply `change` to every string in a JSON value."""
    if isinstance(value, dict):
        return {
            change(name) if with_keys else name: each_text(item, change, with_keys)
            for name, item in value.items()
        }
    if isinstance(value, list):
        return [each_text(item, change, with_keys) for item in value]
    return change(value) if isinstance(value, str) else value


def prose_in(model: type[Scoped], document: Document) -> Iterator[str]:
    yield from strings_in([document.get(name) for name in ("slug", *prose_fields(model))])
    for name, part in parts_of(model).items():
        for item in document.get(name, ()):
            yield from prose_in(part, item)


def _left_alone(model: type[Scoped], document: Document, private: bool) -> set[str]:
    if model is ConsentRecord and not private:
        return set(ConsentRecord().editors_only())
    if model is not Informant:
        return set()
    names = {"other_names", "pseudonym"}
    if document.get("consent") != Consent.NAMED and not private:
        return {*names, "name", "description"}
    is_person = document.get("kind", InformantKind.PERSON) == InformantKind.PERSON
    return {*names, "name"} if is_person else names


def _transcript(text: str, document: Document, mask: Mask) -> str:
    """Mask a transcript, in which a name may span two cues or stand in a hidden note."""
    if not mask.may_apply_to(text):
        return text
    cues = read_cues(text, is_stored=True)
    said = SEPARATOR.join(cue.words.replace(SEPARATOR, " ") for cue in cues)
    public = mask(said)
    if public == said and len(mask.occurrences(text)) <= len(mask.occurrences(said)):
        return text
    return as_text(
        [Cue(words, cue.span) for words, cue in zip(public.split(SEPARATOR), cues, strict=True)]
    )


def _anchor(anchor: str, passage: Document, mask: Mask) -> str:
    """Remake an anchor over the masked words, since its hash could confirm a guessed name."""
    copy = MaskedCopy.of(passage.get("source", ""), mask)
    return copy.public_anchor(anchor) if copy else anchor


MASKERS[Transcript, "original"] = MASKERS[Transcript, "translation"] = _transcript
MASKERS[Passage, "anchor"] = _anchor


class MaskedCopy:
    """An attached text as it was written, and as it is shown."""

    def __init__(self, written: str, occurrences: Sequence[Occurrence]) -> None:
        self._written, self._public = Words(written), Words(replaced(written, occurrences))
        self._spans: list[tuple[int, int]] = [(each.start, each.end) for each in occurrences]
        self._public_spans, shift = [], 0
        for each in occurrences:
            length = len(each.label) + 2 * each.name.count(SEPARATOR)
            self._public_spans.append((each.start + shift, each.start + shift + length))
            shift += length - len(each.name)

    @classmethod
    def of(cls, source: str, mask: Mask) -> "MaskedCopy | None":
        """The copy for the source with this key, or `None` if nothing in its text is masked."""
        if source not in mask.copies:
            mask.copies[source] = cls._stored(source, mask)
        copy: MaskedCopy | None = mask.copies[source]
        return copy

    @staticmethod
    def _stored(source: str, mask: Mask) -> "MaskedCopy | None":
        texts = SourceText.objects.filter(source__key=source).values("key")
        row = MaskedText.objects.filter(kind=SourceText.label(), key__in=texts).first()
        if row is None or "content" not in row.originals:
            return None
        written = row.originals["content"]
        return _copy(written, tuple(mask.for_record(SourceText, row.key).hidden_in(written)))

    def public_anchor(self, anchor: str) -> str:
        return _moved(anchor, self._written, self._spans, self._public, self._public_spans)

    def written_anchor(self, anchor: str) -> str:
        """Convert an anchor that was made over the masked text."""
        return _moved(anchor, self._public, self._public_spans, self._written, self._spans)


_copy = lru_cache(maxsize=2)(MaskedCopy)


def _moved(
    anchor: str,
    here: Words,
    names: list[tuple[int, int]],
    there: Words,
    theirs: list[tuple[int, int]],
) -> str:
    """The anchor of the same passage in the other text. It is unchanged unless it has a name."""
    read = Anchor.read(anchor)
    span = here.locate([read]).get(read)
    if span is None or not any(start < span[1] and span[0] < end for start, end in names):
        return anchor

    def across(at: int, is_end: bool) -> int:
        last = bisect_right(names, at - is_end, key=lambda name: name[0]) - 1
        if last < 0:
            return at
        return (
            theirs[last][is_end] if at < names[last][1] else theirs[last][1] + at - names[last][1]
        )

    return str(there.anchor_over(across(span[0], False), across(span[1], True), any_length=True))
