"""Merges and moves, because of which an older dump may hold a record somewhere else."""

from collections.abc import Iterator

from django.db.models import QuerySet

from sources.models import Attachment, Merger, Passage, Revision, Source, SourceText, Transcript
from sources.records.record import Record, record_models

#: A model and a key.
Reference = tuple[type[Record], str]
#: By a container's model and a record's `parent_field`: the lookup from the record to it.
_PATHS: dict[tuple[type[Record], str], str] = {
    (Source, "source"): "source",
    (Source, "passage"): "passage__source",
    (Passage, "passage"): "passage",
}


def parent_field(model: type[Record]) -> str:
    """The link to the record that this one is hidden with. Empty if there is none."""
    if model.is_testimony:
        return "passage"
    return "source" if model in (Passage, Attachment, Transcript, SourceText) else ""


def parents_of(record: Record) -> Iterator[Record]:
    """Its source, or its passage and then that passage's source."""
    if (name := parent_field(type(record))) and (parent := getattr(record, name)):
        yield parent
        yield from parents_of(parent)


def once_apart_from(record: Record) -> list[Reference]:
    """The duplicates that were merged into the record, and whatever was moved into it."""
    found: list[Reference] = []
    if record.mergeable:
        merged = Merger.objects.filter(kind=record.label(), into=record.key)
        found += [(type(record), key) for key in merged.values_list("key", flat=True)]
    for rows in _contents_of(record):
        link = parent_field(rows.model)
        now = dict(
            rows.filter(ever_published=True, version__gt=1).values_list("key", f"{link}__key")
        )
        past = Revision.objects.filter(kind=rows.model.label(), key__in=now, document__isnull=False)
        places = past.values_list("key", f"document__{link}")
        found += [(rows.model, key) for key, parent in places if parent != now[key]]
    return list(dict.fromkeys(found))


def _contents_of(record: Record) -> Iterator[QuerySet[Record]]:
    """It is asked by key, since the record may have just been deleted."""
    for model in record_models():
        if path := _PATHS.get((type(record), parent_field(model))):
            yield model.objects.filter(**{f"{path}__key": record.key})
