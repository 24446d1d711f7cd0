"""The one function through which every record is added, changed and deleted."""

from dataclasses import dataclass, replace

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import IntegrityError, transaction
from django.db.models import ProtectedError
from django.dispatch import Signal
from django.utils import timezone

from sources.records.changes.publishing import Drafts, drafts_with
from sources.records.changes.rebasing import rebase
from sources.records.documents import (
    Document,
    assign,
    changed_values,
    document_of,
    error_messages,
    json_equal,
    save_lists,
    validate_columns,
)
from sources.records.history import Decision, Merger, Proposal, Revision
from sources.records.masking import masking
from sources.records.queries.lookups import clear_lookup_cache
from sources.records.record import Record, Review, Status
from sources.records.roles import CURATOR, Author
from sources.records.slugs import assign_slug, remember_slug

#: Sent with the `record` just before a change is made to it.
record_changing = Signal()
#: Sent with the `record` once it has its new values and has passed its own `clean`. A receiver may
#: amend it, or raise `ValidationError`.
record_validating = Signal()
#: Sent with the `record` and its new `document`, ahead of `record_changed`.
record_saved = Signal()
#: Sent inside the transaction of each change, with `record`, `created`, `deleted`, `author`, the
#: names of the fields that `changed`, and what the change `implied`.
record_changed = Signal()
#: The reason recorded for a change to a record that another displaces.
MADE_WAY = "Made way for {}."
#: A change to any other field undoes a review.
OUTSIDE_REVIEW = {"slug", "status", "adopted"}


class ConflictError(Exception):
    """The record is no longer at the version that the author saw."""

    def __init__(self, seen: int, current: int) -> None:
        state = f"now at version {current}" if current else "deleted"
        super().__init__(
            f"Someone else changed this record: you saw version {seen}; it is {state}."
        )
        self.seen, self.current = seen, current


class CuratedError(Exception):
    """The corpus would overwrite a curator's work."""


@dataclass(frozen=True)
class Change:
    """A request to add, edit or delete a record.

    `version` is the one that the author saw, or 0 for a new record.
    `values` is a partial document (omitted fields keep their values), or `None` to delete.
    `corpus_hash` identifies the entry of the shipped corpus that it comes from, if any.
    `brings_drafts` also publishes the drafts that `drafts_with` lists.
    `keeps_review` leaves the review state alone, for a change that only follows a merge.
    `is_review` marks a stored record as reviewed, as these values leave it.
    `base` is the version from which a form was filled. Values unchanged from it are dropped, so
    that other people's later changes survive.
    `as_written` means that the values hold hidden names, and are not edits of the masked text.
    `implied` is a document of another record, which says what these values once said themselves.
    A migration that splits a field gives it to revisions and proposals, and the model's app
    applies it on `record_changed`.
    """

    model: type[Record]
    key: str
    version: int
    values: Document | None
    reason: str = ""
    corpus_hash: str = ""
    brings_drafts: bool = False
    keeps_review: bool = False
    base: int | None = None
    as_written: bool = False
    implied: Document | None = None
    is_review: bool = False

    @classmethod
    def to(cls, record: Record, values: Document | None, reason: str = "") -> "Change":
        return cls(type(record), record.key, record.version, values, reason)

    def with_drafts(self) -> "Change":
        return replace(self, brings_drafts=True)


def apply_change(change: Change, author: Author) -> Record | Proposal:
    """Check role and version, validate, save and record history: all of it, or none.

    A curator's change to anything but a draft is validated alike, and then kept as a proposal,
    unless the same one waits already.
    Raises `PermissionDenied`, `ConflictError` or `ValidationError`.
    """
    try:
        with transaction.atomic():
            record = _lock_record(change)
            if change.values is not None and record.pk:
                edited = rebase(record, change.base or record.version, change.values).values
                if change.as_written:
                    news = changed_values(record, edited, masking().written_document(record))
                else:
                    news = changed_values(record, masking().unmasked(record, edited))
                if change.is_review and (news or record.review != Review.REVIEWED):
                    news |= {"review": Review.REVIEWED.value}
                if not (news or change.corpus_hash or change.implied):
                    return record
                change = replace(change, values=news)
            if author.role == CURATOR and _needs_an_editor(record, change.values):
                return _propose(record, change, author)
            return _apply_with_drafts(record, change, author)
    except IntegrityError as error:
        raise ValidationError(
            "This clashes with a change made at the same moment. Try it again."
        ) from error


def _lock_record(change: Change) -> Record:
    queryset = change.model.objects.select_for_update()
    record = queryset.filter(key=change.key).order_by("pk").first()
    current = record.version if record else 0
    if current != change.version:
        raise ConflictError(change.version, current)
    if record is None and change.values is None:
        raise ValidationError("There is no such record to delete.")
    return record or change.model(key=change.key)


def _needs_an_editor(record: Record, values: Document | None) -> bool:
    if record.pk and (barred := [name for name in record.editors_only() if name in (values or ())]):
        raise PermissionDenied(f"Only an editor can change {', '.join(barred)} here.")
    if values is None:
        return record.ever_published or record.status != Status.DRAFT
    if record.pk and any(name in values for name in record.guards_others()):
        return True
    return record.status != Status.DRAFT or values.get("status", Status.DRAFT) != Status.DRAFT


def _propose(record: Record, change: Change, author: Author) -> Proposal:
    with transaction.atomic():
        _apply_with_drafts(record, change.with_drafts(), author)
        transaction.set_rollback(True)
    assert author.user is not None
    about = {"kind": change.model.label(), "key": change.key, "version": change.version}
    for earlier in Proposal.objects.filter(**about, author=author.user, decision=Decision.OPEN):
        if json_equal(earlier.values, change.values):
            return earlier
    return Proposal.objects.create(
        **about,
        values=change.values,
        implied=change.implied,
        reason=change.reason,
        author=author.user,
    )


def _apply_with_drafts(record: Record, change: Change, author: Author) -> Record:
    drafts = drafts_with(record, change.values) if change.brings_drafts else Drafts([], [])
    for draft in drafts.before:
        _publish(draft, change.reason, author)
    _apply(record, change, author)
    for draft in drafts.after:
        _publish(draft, change.reason, author)
    return record


def _publish(draft: Record, reason: str, author: Author) -> None:
    draft.refresh_from_db()
    about = f"The {draft._meta.verbose_name} “{draft}” cannot be published with it"
    try:
        _apply(draft, Change.to(draft, {"status": Status.PUBLISHED.value}, reason), author)
    except ValidationError as error:
        raise ValidationError([f"{about}: {words}" for words in error_messages(error)]) from None


def _apply(record: Record, change: Change, author: Author) -> Record:
    if author.is_corpus and record.curated:
        raise CuratedError(f"a curator has worked on the {record._meta.verbose_name} {record.slug}")
    clear_lookup_cache(record)
    record_changing.send(type(record), record=record)
    public_slug = record.slug if record.ever_published else ""
    if change.values is None:
        _delete(record)
    else:
        record.corpus_hash = change.corpus_hash or record.corpus_hash
        _save(record, change, author)
    document = None if change.values is None else document_of(record)
    new_revision(record, document, change, author).save()
    if record.version > 1:
        remember_slug(record, "" if public_slug == record.slug else public_slug)
    send_signals(record, document, change, author)
    return record


def new_revision(
    record: Record, document: Document | None, change: Change, author: Author
) -> Revision:
    return Revision(
        kind=record.label(),
        key=record.key,
        version=record.version,
        document=document,
        implied=change.implied,
        author=author.user,
        accepted_by=author.accepted_by,
        reason=change.reason,
    )


def send_signals(record: Record, document: Document | None, change: Change, author: Author) -> None:
    """Send `record_saved` and `record_changed`, once the record and its revision are stored."""
    record_saved.send(type(record), record=record, document=document)
    record_changed.send(
        type(record),
        record=record,
        created=record.version == 1,
        deleted=change.values is None,
        changed=set(change.values or ()),
        implied=change.implied,
        author=author,
    )


def _delete(record: Record) -> None:
    record.check_deletion()
    try:
        record.delete()
    except ProtectedError as error:
        kinds = sorted({str(row._meta.verbose_name_plural) for row in error.protected_objects})
        raise ValidationError(
            f"This cannot be deleted while {' and '.join(kinds)} link to it. Withdraw it instead."
        ) from None
    record.slug = ""
    record.version += 1


def _save(record: Record, change: Change, author: Author) -> None:
    values = change.values or {}
    assign_and_validate(record, values)
    for other, consequence in record.displaces():
        _apply(other, Change.to(other, consequence, MADE_WAY.format(record.slug)), author)
    is_new = not record.pk
    if is_new:
        _resume_history(record)
    update_metadata(record, {} if change.keeps_review else values, author)
    try:
        with transaction.atomic():
            record.save()
    except IntegrityError:
        # Asking each constraint in turn finds the message, but is too slow to do every time.
        record.validate_unique()
        record.validate_constraints()
        raise
    save_lists(record, values, is_new)
    record.clean_change(values.keys())


def assign_and_validate(record: Record, values: Document, validate_unique: bool = True) -> None:
    """Assign the values, and run all validation that is possible before saving."""
    assign(record, values)
    validate_columns(record)
    record.derive()
    assign_slug(record, values, validate_unique)
    record.clean()
    record_validating.send(type(record), record=record)


def _resume_history(record: Record) -> None:
    """Continue the version numbers of a record that is restored after deletion."""
    past = Revision.objects.filter(kind=record.label(), key=record.key)
    record.version = max(past.order_by().values_list("version", flat=True), default=0)
    if record.version:
        record.ever_published = past.filter(document__status=Status.PUBLISHED.value).exists()
        Merger.objects.filter(kind=record.label(), key=record.key).delete()


def update_metadata(record: Record, values: Document, author: Author) -> None:
    """Increment the record's version, and update its review state and flags."""
    record.version += 1
    record.ever_published |= record.status == Status.PUBLISHED
    record.curated |= not author.is_corpus
    outdated = record.review == Review.REVIEWED and set(values) - OUTSIDE_REVIEW
    if outdated and "review" not in values:
        record.review = Review.UNREVIEWED
    if outdated or "review" in values:
        reviewed = record.review == Review.REVIEWED
        record.reviewed_by = author.user if reviewed else None
        record.reviewed_at = timezone.now() if reviewed else None
