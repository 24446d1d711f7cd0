"""Making rows from revisions, under today's consents, rights and masks.

A row keeps today's slug, status and closure, so the public scope hides what it hides today.
"""

from copy import copy
from functools import cache, cached_property
from typing import Any

from django.db import models
from django.http import Http404

from sources.fieldwork.consent.past_versions import guarding_fields, unallowed_fields
from sources.fieldwork.masking.fields import masked_document
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.roster import Roster
from sources.models import Excerpt, Passage
from sources.records.documents import (
    Document,
    blank_document,
    document_of,
    fields_of,
    parts_of,
    unsaved_record,
)
from sources.records.history import Revision
from sources.records.queries.lookups import record_with_key
from sources.records.queries.overlay import Overlay
from sources.records.queries.scope import Scoped
from sources.records.record import Part, Record, Status

NO_LONGER_SHOWN = "[no longer shown]"


class PastRows:
    """The rows of one past page, which is the page of `subject`."""

    def __init__(self, subject: Record) -> None:
        self.subject = subject
        self.overlay = Overlay()
        #: Whether any of them is other than today's.
        self.differ = False
        self._find = cache(record_with_key)

    @cached_property
    def _roster(self) -> Roster:
        return Roster.current()

    def hide(self, record: Record) -> None:
        if record.status != Status.PUBLISHED:
            return
        row, model = copy(record), type(record)
        row.status = Status.DRAFT
        for field in fields_of(model).values():
            if field.many_to_one and field.related_model is model:
                # Among past links, a present one could close a loop.
                setattr(row, field.attname, None)
        self.overlay.replace(model, "id", row.pk, [row])
        self.differ |= model.objects.public().filter(pk=row.pk).exists()

    def put_if_changed(self, record: Record, revision: Revision) -> None:
        if revision.version != record.version:
            self.put(record, revision)

    def put(self, record: Record, revision: Revision) -> Record:
        """Put the revision in the record's place, and return its row."""
        row = copy(record)
        self.overlay.replace(type(record), "id", row.pk, [row])
        if (revision.key, revision.version) == (record.key, record.version):
            return row
        self.differ = True
        document = self._allowed(record, revision)
        self._set_columns(row, document, revision)
        self._put_lists(row, document)
        if isinstance(record, Passage) and isinstance(row, Passage):
            self._drop_later_words(row, record)
        return row

    def _allowed(self, record: Record, revision: Revision) -> Document:
        """Its values that may be shown. A field that is left out keeps today's value."""
        model, stored = type(record), revision.document or {}
        mask = Mask(model, record.key, stored, roster=self._roster)
        document = blank_document(model) | masked_document(model, stored, mask)
        as_today = {"slug", "status", *guarding_fields(record), *record.editors_only()}
        as_today.update(unsaved_record(model, document).editors_only())
        if record.is_secret:
            # A place, date or citation that has been taken out could tell who this is.
            now = document_of(record)
            as_today |= {name for name in document if document[name] != now.get(name)}
        for name in unallowed_fields(record, document):
            document[name] = document[name] and NO_LONGER_SHOWN
        for name in record.under_rights:
            document[name] = document[name] if document[name] == getattr(record, name) else ""
        return {name: value for name, value in document.items() if name not in as_today}

    def _set_columns(self, row: Record, document: Document, revision: Revision) -> None:
        today = {f.attname: getattr(row, f.attname) for f in _columns(type(row)).values()}
        values = today | {
            field.attname: self._link_of(row, field, document[name], revision)
            if field.is_relation
            else document[name]
            for name, field in _columns(type(row)).items()
            if name in document
        }
        _assign(row, values)
        row.derive()
        # It may also have adjusted what a curator would be entering.
        _assign(row, values)
        row.version, row.changed_at = revision.version, revision.made_at
        if row.reviewed_at and row.reviewed_at > revision.made_at:
            row.reviewed_by, row.reviewed_at = None, None

    def _link_of(self, row: Record, field: Any, key: str | None, revision: Revision) -> int | None:
        target, today = field.related_model, getattr(row, field.attname)
        linked = key and self._find(target, key)
        if field.null:
            # A merger can turn a link within one model into a loop.
            is_merged = linked and (linked.key != key or revision.key != row.key)
            return None if not linked or (is_merged and target is type(row)) else int(linked.pk)
        if linked and (linked.pk == today or target.objects.public().filter(pk=linked.pk).exists()):
            return int(linked.pk)
        if row.is_testimony and row == self.subject:
            raise Http404
        return int(today)

    def _put_lists(self, owner: Scoped, document: Document) -> None:
        for name, model in parts_of(type(owner)).items():
            if name in document:
                parts = [self._part(owner, model, *each) for each in enumerate(document[name])]
                self.overlay.replace(model, model.owner_field(), owner.pk, filter(None, parts))
        for name, field in fields_of(type(owner)).items():
            if field.many_to_many and name in document:
                through = field.remote_field.through
                ours, theirs = field.m2m_field_name(), field.m2m_reverse_field_name()
                linked = {self._find(field.related_model, key) for key in document[name]} - {None}
                pairs = [
                    through(pk=self.overlay.new_id(), **{f"{ours}_id": owner.pk, theirs: each})
                    for each in linked
                ]
                self.overlay.replace(through, ours, owner.pk, pairs)

    def _part(self, owner: Scoped, model: type[Part], position: int, item: Document) -> Part | None:
        """A part's row, or `None` if a record that it cannot do without has been deleted."""
        part = model(position=position, **{model.owner_field(): owner})
        part.pk = self.overlay.new_id()
        item = blank_document(model) | item
        for name, field in _columns(model).items():
            value = item[name]
            if field.is_relation:
                value = value and self._find(field.related_model, value)
                if not (value or field.null):
                    return None
            setattr(part, name, value)
        self._put_lists(part, item)
        return part

    def _drop_later_words(self, then: Passage, now: Passage) -> None:
        """Its excerpt and its clip are today's, so they go only with today's place."""
        is_moved = then.source_id != now.source_id
        if is_moved or then.anchor != now.anchor:
            self.overlay.replace(Excerpt, "passage", now.pk, [])
        if is_moved:
            then.quotation = then.translation = ""
        spans = {(each.recording_id, each.starts_at, each.ends_at) for each in (then, now)}
        if is_moved or len(spans) > 1:
            then.recording = then.starts_at = then.ends_at = None


def _columns(model: type[Scoped]) -> dict[str, Any]:
    return {name: field for name, field in fields_of(model).items() if not field.many_to_many}


def _assign(row: models.Model, values: dict[str, object]) -> None:
    for name, value in values.items():
        setattr(row, name, value)
