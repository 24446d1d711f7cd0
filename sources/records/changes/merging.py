"""Merging a duplicate record into another."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from itertools import chain

from django.core.exceptions import PermissionDenied, ValidationError

from sources.records.changes.apply import Change, apply_change
from sources.records.changes.batches import batch
from sources.records.documents import (
    Document,
    blank_document,
    document_of,
    fields_of,
    json_equal,
    parts_of,
    relinked,
    unsaved_record,
)
from sources.records.history import Merger
from sources.records.masking import masking
from sources.records.queries.backlinks import referring_to
from sources.records.record import Record, Status
from sources.records.roles import EDITOR, Author

_STANDING = ("slug", "status", "review")


class Merge:
    """`duplicate` is deleted, and its relations, names and slugs pass to `kept`."""

    def __init__(self, duplicate: Record, kept: Record) -> None:
        self.model = type(kept)
        if not self.model.mergeable or type(duplicate) is not self.model or duplicate == kept:
            raise ValidationError("These two cannot be merged.")
        self.duplicate, self.kept = duplicate, kept
        self.theirs, self.ours = (
            masking().written_document(duplicate),
            masking().written_document(kept),
        )

    @cached_property
    def disputed(self) -> list[str]:
        """The fields to which the two give different values, only one of which can stay."""
        return [
            name
            for name in self._single()
            if self._says(self.ours, name)
            and self._says(self.theirs, name)
            and _conflict(self.ours[name], self.theirs[name])
            and name not in self._followers()
        ]

    @cached_property
    def linking(self) -> list[Record]:
        """The other records that refer to the duplicate."""
        found = dict.fromkeys(chain(*referring_to(self.model, [self.duplicate])))
        return [each for each in found if each not in (self.kept, *self.displaced)]

    @cached_property
    def displaced(self) -> list[Record]:
        """The duplicate's one-to-one records, such as a source's text, where `kept` has its own."""
        names = [link.name for link in self.model._meta.related_objects if link.one_to_one]
        both = [n for n in names if hasattr(self.kept, n) and hasattr(self.duplicate, n)]
        return [each for n in both if isinstance(each := getattr(self.duplicate, n), Record)]

    def values(self, taken: Collection[str]) -> Document:
        """The merged document, with the duplicate's values in the fields that are `taken`."""
        merged = dict(self.ours)
        for name in self._single():
            if name in taken or not self._says(merged, name):
                merged[name] = self.theirs[name] if self._says(self.theirs, name) else merged[name]
            if self._is_loop(name, merged[name]):
                merged[name] = None
            if isinstance(merged[name], dict):
                merged[name] = self.theirs[name] | self.ours[name] | merged[name]
        for name, leader in self._followers().items():
            merged[name] = (self.theirs if leader in taken else self.ours)[name]
        merged |= unsaved_record(self.model, merged).reconciled()
        for name in self._joined():
            merged[name] = _unique([*self.ours[name], *self.theirs[name]])
        for each in (self.ours, self.theirs):
            merged |= unsaved_record(self.model, merged).also_named(
                unsaved_record(self.model, each), merged
            )
        return merged

    @batch()
    def carry_out(self, taken: Collection[str], author: Author, reason: str = "") -> Record:
        if author.role != EDITOR:
            raise PermissionDenied("Only an editor can merge records.")
        if self.duplicate.status == Status.PUBLISHED != self.kept.status:
            raise ValidationError(f"“{self.kept}” is not published. Keep the other one instead.")
        self.kept.check_merge(self.duplicate)
        why = f"Merged “{self.duplicate}” into “{self.kept}”. {reason}".strip()
        values, label = self.values(taken), self.model.label()
        for each in self.displaced:
            apply_change(Change.to(each, None, why), author)
        # First, since the kept record may itself lie inside the duplicate.
        apply_change(Change.to(self.kept, values, why), author)
        # Before the links move, so that a consent takes its withdrawals along.
        Merger.objects.filter(kind=label, into=self.duplicate.key).update(into=self.kept.key)
        Merger.objects.create(kind=label, key=self.duplicate.key, into=self.kept.key)
        for each in self.linking:
            apply_change(self._relinking(each, why), author)
        apply_change(Change.to(self.duplicate, None, why), author)
        self.kept.refresh_from_db()
        return self.kept

    def _relinking(self, record: Record, why: str) -> Change:
        record.refresh_from_db()
        before = document_of(record)
        after = relinked(type(record), before, {(self.model, self.duplicate.key): self.kept.key})
        moved = {name: value for name, value in after.items() if value != before[name]}
        values = {n: _unique(v) if isinstance(v, list) else v for n, v in moved.items()}
        return replace(Change.to(record, values, why), keeps_review=True)

    def _followers(self) -> dict[str, str]:
        """Map each note, such as `rights_note`, to the field whose chosen value it must follow."""
        differing = (n for n in self.model.guarded_by if self.ours[n] != self.theirs[n])
        return {f"{name}_note": name for name in differing if f"{name}_note" in self.ours}

    def _joined(self) -> list[str]:
        lists = [name for name, field in fields_of(self.model).items() if field.many_to_many]
        return lists + [name for name, part in parts_of(self.model).items() if part.joins]

    def _single(self) -> list[str]:
        return [n for n in blank_document(self.model) if n not in (*_STANDING, *self._joined())]

    def _says(self, document: Document, name: str) -> bool:
        return document[name] not in (None, "", [], {}) and not self._is_loop(name, document[name])

    def _is_loop(self, name: str, value: object) -> bool:
        to = getattr(fields_of(self.model).get(name), "related_model", None)
        return to is self.model and value in (self.kept.key, self.duplicate.key)


def _conflict(ours: object, theirs: object) -> bool:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return any(not json_equal(ours[name], theirs[name]) for name in ours.keys() & theirs.keys())
    return not json_equal(ours, theirs)


def _unique(items: list[object]) -> list[object]:
    return [item for place, item in enumerate(items) if item not in items[:place]]
