"""Adding many records by the steps of `apply_change`, with a few queries for each table."""

from collections import defaultdict
from collections.abc import Sequence

from django.db import transaction
from django.db.models import prefetch_related_objects

from sources.records.changes.apply import (
    Change,
    assign_and_validate,
    new_revision,
    record_changing,
    send_signals,
    update_metadata,
)
from sources.records.documents import (
    Document,
    documents_of,
    fields_of,
    linked_records,
    links_in,
    new_parts,
    parts_of,
)
from sources.records.history import Revision
from sources.records.queries.lookups import preload
from sources.records.queries.scope import Scoped
from sources.records.record import Record
from sources.records.roles import CORPUS


@transaction.atomic
def add_in_bulk(changes: Sequence[Change]) -> None:
    """Validate and save new records of the corpus, with their revisions, and send their signals.

    They must not link to each other, their keys must have no history, and the archive no former
    slug. Raises `ValidationError` or `IntegrityError` without saying which record is at fault:
    `apply_change` does that.
    """
    _preload_links(changes)
    records = [_validated(change) for change in changes]
    by_model: dict[type[Record], list[tuple[Record, Document]]] = defaultdict(list)
    for record, change in zip(records, changes, strict=True):
        by_model[change.model].append((record, change.values or {}))
    documents: dict[Record, Document] = {}
    for model, rows in by_model.items():
        _insert(model, rows)
        saved = [record for record, _ in rows]
        prefetch_related_objects(saved, *model.validation_prefetches())
        for record, values in rows:
            record.clean_change(values.keys())
        documents.update(zip(saved, documents_of(model, saved), strict=True))
    made = [(r, documents[r], change, CORPUS) for r, change in zip(records, changes, strict=True)]
    Revision.objects.bulk_create(new_revision(*each) for each in made)
    for each in made:
        send_signals(*each)


def _preload_links(changes: Sequence[Change]) -> None:
    keys: dict[type[Record], set[str]] = defaultdict(set)
    for change in changes:
        for model, key in links_in(change.model, change.values or {}):
            # What is no key must not reach the database. `assign` refuses it.
            if key.isascii() and key.isprintable():
                keys[model].add(key)
    for model, wanted in keys.items():
        preload(model, wanted)


def _validated(change: Change) -> Record:
    record = change.model(key=change.key, corpus_hash=change.corpus_hash)
    record_changing.send(change.model, record=record)
    assign_and_validate(record, change.values or {}, validate_unique=False)
    update_metadata(record, change.values or {}, CORPUS)
    return record


def _insert(model: type[Scoped], rows: Sequence[tuple[Scoped, Document]]) -> None:
    """Bulk-create the rows, then their many-to-many rows and parts."""
    model.objects.bulk_create(row for row, _ in rows)
    for name, field in fields_of(model).items():
        if field.many_to_many:
            through = field.remote_field.through
            ours, theirs = field.m2m_field_name(), field.m2m_reverse_field_name()
            through.objects.bulk_create(
                through(**{f"{ours}_id": row.pk, f"{theirs}_id": linked.pk})
                for row, values in rows
                for linked in dict.fromkeys(linked_records(field, values.get(name, [])))
            )
    for name, part in parts_of(model).items():
        lists = (new_parts(row, part, values.get(name, [])) for row, values in rows)
        _insert(part, [each for parts in lists for each in parts])
