"""Replacing a name wherever it is stored: in records, in their history and in proposals."""

import re
from collections.abc import Iterator
from typing import Any

from sources.consent.mentions import prose_fields
from sources.models import Proposal, Revision
from sources.records.documents import Document, parts_of
from sources.records.record import Record, record_kinds
from sources.records.scope import Scoped

ERASED = "[erased]"


def records_naming(names: re.Pattern[str]) -> Iterator[Record]:
    for model in record_kinds():
        tables = [(model, "pk"), *((part, part.owner_field()) for part in parts_of(model).values())]
        found = {
            pk
            for table, owner in tables
            for pk, *texts in table.objects.values_list(owner, *prose_fields(table)).iterator()
            if _scrubbed(texts, names) != texts
        }
        yield from model.objects.in_bulk(found).values()


def scrub_history(names: re.Pattern[str]) -> None:
    for table, column, notes in (
        (Revision, "document", ["reason"]),
        (Proposal, "values", ["reason", "answer"]),
    ):
        stale = {}
        for row in table.objects.iterator():
            document = getattr(row, column)
            fresh = {name: names.sub(ERASED, getattr(row, name)) for name in notes}
            if document is not None:
                fresh[column] = scrubbed_document(row.model, document, names)  # type: ignore[assignment]
            if any(getattr(row, name) != value for name, value in fresh.items()):
                stale[row.pk] = fresh
        for pk, fresh in stale.items():
            table.objects.filter(pk=pk).update(**fresh)


def is_named_in(model: type[Record], document: Document, names: re.Pattern[str]) -> bool:
    return scrubbed_document(model, document, names) != document


def scrubbed_document(model: type[Scoped], document: Document, names: re.Pattern[str]) -> Document:
    """Its links are keys, and stay. A slug or a web address that holds the name goes whole."""
    fresh = dict(document)
    for name in set(prose_fields(model)) & set(document):
        fresh[name] = _scrubbed(document[name], names)
        if name in ("slug", "address") and fresh[name] != document[name]:
            fresh[name] = ""
    for name, part in parts_of(model).items():
        if name in document:
            fresh[name] = [scrubbed_document(part, item, names) for item in document[name]]
    return fresh


def _scrubbed(value: Any, names: re.Pattern[str]) -> Any:
    if isinstance(value, dict):
        return {name: _scrubbed(item, names) for name, item in value.items()}
    if isinstance(value, list):
        return [_scrubbed(item, names) for item in value]
    return names.sub(ERASED, value) if isinstance(value, str) else value
