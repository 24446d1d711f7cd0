"""A record's words as they were written, behind the public text that its columns hold."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import takewhile
from typing import Any, TypeVar

from sources.fieldwork.masking.fields import MaskedCopy, each_text, prose_fields
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.names import Words, words_in
from sources.models import MaskedText, Passage
from sources.records.documents import Document, document_of, parts_of, strings_in
from sources.records.record import Record

RecordT = TypeVar("RecordT", bound=Record)


def originals_of(record: Record) -> Document:
    """The unmasked values of the record's masked fields. Parts have only their prose."""
    if not record.pk:
        return {}
    masked = MaskedText.objects.filter(kind=record.label(), key=record.key)
    return masked.values_list("originals", flat=True).first() or {}


def originals_by_key(model: type[Record]) -> dict[str, Document]:
    """`originals_of` for every record of a model that has masked text."""
    return dict(MaskedText.objects.filter(kind=model.label()).values_list("key", "originals"))


def written_document(record: Record) -> Document:
    """Its document with every name in its place, as its history has it. For editors only."""
    return with_originals(type(record), document_of(record), originals_of(record))


def with_originals(model: type[Record], document: Document, originals: Document) -> Document:
    written = document | originals
    for name in parts_of(model).keys() & originals.keys():
        written[name] = [a | b for a, b in zip(document[name], originals[name], strict=True)]
    return written


def revealed(records: Iterable[RecordT], only: Iterable[str] = ()) -> list[RecordT]:
    """The same objects, with their own columns as written. For editors only, and never to save."""
    rows = {record.key: record for record in records}
    if rows:
        model = type(next(iter(rows.values())))
        masked = MaskedText.objects.filter(kind=model.label(), key__in=rows)
        for key, originals in masked.values_list("key", "originals"):
            for name in originals.keys() & set(only or prose_fields(model)):
                setattr(rows[key], name, originals[name])
    return list(rows.values())


def unmasked(record: Record, values: Document) -> Document:
    """The values of a change that was made to the public text, with the names put back.

    A field that is then as it was written is left out.
    """
    originals = originals_of(record)
    if not originals.keys() & values.keys():
        return values
    model, public = type(record), document_of(record)
    written = with_originals(model, public, originals)
    given = values | with_names(model, record.key, values, written, public)
    return {n: value for n, value in given.items() if n not in originals or value != written[n]}


def with_names(
    model: type[Record], key: str, values: Document, written: Document, public: Document
) -> Document:
    """Put names back into the values that were edited where `public` differs from `written`."""
    mask = Mask(model, key, written)
    return {
        name: written[name]
        if _spaced(values[name]) == _spaced(public[name])
        else each_text(values[name], _Restorer(written[name], public[name], mask))
        for name in values.keys() & written.keys()
        if written[name] != public[name]
    }


def written_anchor(passage: Passage) -> str:
    """The passage's anchor over the unmasked text. The desk makes anchors over the masked one."""
    mask = Mask(Passage, passage.key)
    copy = MaskedCopy.of(passage.source.key, mask) if mask.roster and passage.anchor else None
    return copy.written_anchor(passage.anchor) if copy else passage.anchor


class _Restorer:
    """Puts a name back for each label that still has the same words before or after it."""

    def __init__(self, written: object, public: object, mask: Mask) -> None:
        pairs = list(zip(strings_in(written), strings_in(public), strict=False))
        self._mask, labels_of = mask, cache(mask.possible_labels)
        #: Texts that read alike are given back in their order.
        self._whole: dict[str, list[str]] = defaultdict(list)
        self._names: dict[str, list[tuple[Words, Words, str]]] = defaultdict(list)
        for text, shown in (pair for pair in pairs if pair[0] != pair[1]):
            self._whole[_spaced(shown)].append(text)
            shift = 0
            for each in mask.hidden_in(text):
                start = each.start + shift
                shift += len(each.label) - len(each.name)
                around = _around(shown, start, start + len(each.label))
                for label in labels_of(each.informants):
                    self._names[label].append((*around, each.name))
        longest_first = sorted(self._names, key=len, reverse=True)
        self._labels = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def __call__(self, typed: str) -> str:
        if alike := self._whole.get(_spaced(typed)):
            return alike.pop(0)
        found = {label.span(): self._name_for(label) for label in self._labels.finditer(typed)}
        names = {span: name for span, name in found.items() if name}
        while True:
            text, at, places = "", 0, {}
            for (start, end), name in names.items():
                text += typed[at:start] + name
                places[start, end], at = (len(text) - len(name), len(text)), end
            text += typed[at:]
            # In “Player II”, the name behind “Player I” would make a word that no mask finds.
            hidden = self._mask.hidden_in(text)
            masked = {
                span: names[span]
                for span, (start, end) in places.items()
                if any(each.start <= start and end <= each.end for each in hidden)
            }
            if masked == names:
                return text
            names = masked

    def _name_for(self, label: re.Match[str]) -> str:
        """The name behind such a label that has the most words in common around it."""
        before, after = _around(label.string, *label.span())
        fitting = [
            (_in_common(before, left) + _in_common(after, right), name)
            for left, right, name in self._names[label[0]]
            if before[:2] == left[:2] or after[:2] == right[:2]
        ]
        return max(fitting, key=lambda each: each[0], default=(0, ""))[1]


def _in_common(one: Words, other: Words) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _around(text: str, start: int, end: int) -> tuple[Words, Words]:
    """The words on each side, nearest first."""
    return words_in(text[max(start - 60, 0) : start])[::-1], words_in(text[end : end + 60])


def _spaced(value: Any) -> Any:
    """Normalize whitespace, since a browser sends text back with other line endings."""
    return each_text(value, lambda text: " ".join(text.split()))
