"""Carrying a change that was made to one version of a record over to the present one."""

from dataclasses import dataclass
from typing import Any

from sources.records.documents import (
    Document,
    blank_document,
    document_of,
    fields_of,
    parts_of,
    same,
)
from sources.records.history import Revision
from sources.records.record import Record


@dataclass(frozen=True)
class Rebased:
    """`clashes` names the fields that both changed. In `values` the change has its way."""

    values: Document
    clashes: list[str]


def rebased(record: Record, seen: int, values: Document) -> Rebased:
    """What the author left as they saw it stays as it is now; lists take both people's items."""
    if seen == record.version:
        return Rebased(values, [])
    model, now = type(record), document_of(record)
    revision = Revision.objects.filter(kind=record.label(), key=record.key, version=seen).first()
    base = blank_document(model) | ((revision and revision.document) or {})
    kept, clashes = {}, []
    for name, mine in values.items():
        if part := parts_of(model).get(name):
            mine = [blank_document(part) | item for item in mine]
        if same(mine, base[name]):
            continue
        kept[name] = mine
        if same(now[name], base[name]) or same(now[name], mine):
            continue
        if part or fields_of(model)[name].many_to_many:
            kept[name], clashed = _both(base[name], mine, now[name])
            clashes += [name] * clashed
        else:
            clashes.append(name)
    return Rebased(kept, clashes)


def _both(base: list[Any], mine: list[Any], theirs: list[Any]) -> tuple[list[Any], bool]:
    """If both took out one item and either put one in, they may have changed it in two ways."""
    added = [item for item in mine if item not in base and item not in theirs]
    left = [item for item in theirs if item in mine or item not in base]
    both_took = any(item not in mine and item not in theirs for item in base)
    they_added = any(item not in base and item not in mine for item in theirs)
    return left + added, both_took and (bool(added) or they_added)
