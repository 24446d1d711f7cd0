"""Three-way merge of a change made to an earlier version of a record into the current one."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db import models

from sources.records.documents import (
    Document,
    blank_document,
    document_of,
    fields_of,
    json_equal,
    parts_of,
)
from sources.records.history import Revision
from sources.records.masking import masking
from sources.records.queries.lookups import record_with_key
from sources.records.record import Record

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Rebased:
    """The merged values. `clashes` names the fields that both changed; the new change wins."""

    values: Document
    clashes: list[str]


def rebase(
    record: Record, seen: int, values: Document, shown: Callable[[Document], Document] = dict
) -> Rebased:
    """Merge what the author changed from version `seen` with the changes made since.

    If a form's fields are not the record's own, `shown` turns a document into the form's values.
    """
    if seen == record.version:
        return Rebased(values, [])
    model = type(record)
    base, now = _base_and_current(record, seen, values, shown)
    kept, clashes = {}, []
    for name, mine in values.items():
        if part := parts_of(model).get(name):
            mine = [blank_document(part) | item for item in mine]
        before, typed, theirs = (_normalized(each) for each in (base[name], mine, now[name]))
        if json_equal(typed, before):
            continue
        kept[name] = mine
        if not (json_equal(theirs, before) or json_equal(theirs, typed)):
            merged, clashed = _merge_field(model, name, before, typed, theirs)
            kept[name] = mine if merged is typed else merged
            clashes += [name] * clashed
    for name, other in model.read_with.items():
        if name in kept and other in values:
            kept[other] = values[other]
    return Rebased(kept, clashes)


def _base_and_current(
    record: Record, seen: int, values: Document, shown: Callable[[Document], Document]
) -> tuple[Document, Document]:
    """Version `seen` and the current one, each field masked unless the edited one is unmasked."""
    written = _written_at(record, seen)
    base, now = shown(masking().masked(record, written)), shown(document_of(record))
    # A pseudonym can share a word with the name, so a text that was left alone is not searched.
    edited = {n: v for n, v in values.items() if _normalized(v) != _normalized(base[n])}
    if named := masking().fields_with_names(record, written, edited):
        for document, whole in ((base, written), (now, masking().written_document(record))):
            document |= {name: shown(whole)[name] for name in named}
    return base, now


def document_at(record: Record, version: int) -> Document:
    """A version's document as a form showed it, with hidden names masked."""
    return masking().masked(record, _written_at(record, version))


def _written_at(record: Record, version: int) -> Document:
    revision = Revision.objects.filter(kind=record.label(), key=record.key, version=version).first()
    return blank_document(type(record)) | ((revision and revision.document) or {})


def with_columns(record: R, document: Document) -> R:
    """A copy of the record, not to be saved, with the document's columns and the stored lists."""
    copy = type(record)(pk=record.pk, key=record.key, version=record.version)
    for name, field in fields_of(type(record)).items():
        if not field.is_relation:
            setattr(copy, name, document[name])
        elif document[name] and not field.many_to_many:
            setattr(copy, name, record_with_key(field.related_model, document[name]))
    return copy


def _normalized(value: Any) -> Any:
    """Undo differences that are no edit: a browser's line endings and a form's stripped spaces."""
    if isinstance(value, dict):
        return {name: _normalized(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_normalized(item) for item in value]
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.replace("\r\n", "\n")).strip()
    return value


def _merge_field(
    model: type[Record], name: str, base: Any, mine: Any, theirs: Any
) -> tuple[Any, bool]:
    """The value of a field that both changed, and whether that overrules the other's change."""
    field, part = fields_of(model).get(name), parts_of(model).get(name)
    if isinstance(field, models.JSONField):
        # A mapping of separate facts merges by key. Other JSON, such as a claim's answer, is one.
        is_mapping = field.default is dict and isinstance(mine, dict)
        return _merge_mappings(base, mine, theirs) if is_mapping else (mine, True)
    if part:
        return _merge_parts(next(iter(fields_of(part))), base, mine, theirs)
    return _merge_lists(base, mine, theirs) if isinstance(mine, list) else (mine, True)


def _merge_mappings(base: Document, mine: Document, theirs: Document) -> tuple[Document, bool]:
    merged, clashed = dict(theirs), False
    for name in base | mine:
        before, typed, now = base.get(name), mine.get(name), theirs.get(name)
        if json_equal(typed, before):
            continue
        clashed |= not (json_equal(now, before) or json_equal(now, typed))
        if name in mine:
            merged[name] = typed
        else:
            merged.pop(name, None)
    return merged, clashed


def _merge_parts(
    identity: str, base: list[Document], mine: list[Document], theirs: list[Document]
) -> tuple[list[Document], bool]:
    """Merge lists of parts. Items are matched by their `identity` field, and merged by field."""
    clashed = False
    for item in list(base):
        found = [
            [each for each in items if each[identity] == item[identity]]
            for items in (base, mine, theirs)
        ]
        if all(len(matches) == 1 for matches in found):
            merged, clash = _merge_mappings(item, found[1][0], found[2][0])
            clashed |= clash
            base, mine, theirs = (
                [merged if each[identity] == item[identity] else each for each in items]
                for items in (base, mine, theirs)
            )
    items, clash = _merge_lists(base, mine, theirs)
    return items, clashed or clash


def _merge_lists(base: list[Any], mine: list[Any], theirs: list[Any]) -> tuple[list[Any], bool]:
    """Merge two lists. It is a clash if both removed one item and either added another."""
    if theirs == base:
        return mine, False
    added = [item for item in mine if item not in base and item not in theirs]
    left = [item for item in theirs if item in mine or item not in base]
    both_took = any(item not in mine and item not in theirs for item in base)
    they_added = any(item not in base and item not in mine for item in theirs)
    return left + added, both_took and (bool(added) or they_added)
