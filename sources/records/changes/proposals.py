"""Previewing, accepting and declining curators' proposals."""

import hashlib
from dataclasses import replace
from functools import cached_property

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from sources.records.changes.apply import OUTSIDE_REVIEW, Change, apply_change
from sources.records.changes.publishing import drafts_with
from sources.records.changes.rebasing import rebase
from sources.records.documents import Document, json_equal
from sources.records.history import Decision, Proposal, Revision
from sources.records.masking import masking
from sources.records.record import Record, Review
from sources.records.roles import EDITOR, Author


class ProposalPreview:
    """What accepting a proposal would do to the record as it is now.

    `clashes` names the fields in which that would undo someone else's later change.
    """

    def __init__(self, proposal: Proposal) -> None:
        self.proposal = proposal
        stored = proposal.model.objects.filter(key=proposal.key).first()
        self.record: Record = stored or proposal.model(key=proposal.key)
        self.is_gone = stored is None and proposal.version > 0
        self.values = proposal.values
        self.clashes: list[str] = []
        if stored and self.values is not None:
            carried = rebase(stored, proposal.version, self.values)
            self.values, self.clashes = carried.values, carried.clashes
        elif stored and stored.version != proposal.version:
            self.clashes = ["status"]
        reviews = (proposal.values or {}).get("review") == Review.REVIEWED
        #: Whether it marks as reviewed a record that has changed since its author read it.
        self.is_outdated_review = bool(reviews and stored and _has_changed_since(proposal))
        self.is_review = reviews and not self.is_outdated_review
        if self.values and self.is_outdated_review:
            self.values = {name: value for name, value in self.values.items() if name != "review"}

    @cached_property
    def before(self) -> Document | None:
        return masking().written_document(self.record) if self.record.pk else None

    @cached_property
    def drafts(self) -> list[Record]:
        """The drafts that accepting it would publish too."""
        return list(drafts_with(self.record, self.values))

    @property
    def fingerprint(self) -> str:
        """A digest of the versions of everything that accepting it would publish."""
        seen = [(each.label(), each.key, each.version) for each in (self.record, *self.drafts)]
        return hashlib.sha256(repr(seen).encode()).hexdigest()[:16]


def _has_changed_since(proposal: Proposal) -> bool:
    """Whether the record has had a change of the kind that undoes a review."""
    revisions = Revision.objects.filter(kind=proposal.kind, key=proposal.key)
    documents = revisions.values_list("document", flat=True)
    then, now = documents.filter(version=proposal.version).first() or {}, documents.first() or {}
    names = now.keys() - OUTSIDE_REVIEW - {"review"}
    return not all(json_equal(then.get(name), now[name]) for name in names)


@transaction.atomic
def accept(proposal: Proposal, editor: Author, seen: str | None = None, answer: str = "") -> None:
    """Apply the proposal, with the curator who made it as the author.

    `seen` is the fingerprint of what the editor was shown. Without one, a clash is refused.
    """
    _decide(proposal, editor, Decision.ACCEPTED, answer)
    outlook = ProposalPreview(proposal)
    if outlook.is_gone:
        raise ValidationError("The record has been deleted since. Restore it first, or decline.")
    if seen is not None and seen != outlook.fingerprint:
        raise ValidationError("Something in it was changed while you were reading. Look again.")
    if seen is None and outlook.clashes:
        raise ValidationError(f"Someone has changed {', '.join(outlook.clashes)} since.")
    if outlook.is_outdated_review and not outlook.values:
        raise ValidationError("The record has changed since it was reviewed. Decline this review.")
    change = Change.to(outlook.record, outlook.values, proposal.reason)
    change = replace(change, implied=proposal.implied, is_review=outlook.is_review)
    apply_change(change.with_drafts(), Author(EDITOR, proposal.author, accepted_by=editor.user))


def decline(proposal: Proposal, editor: Author, answer: str = "") -> None:
    _decide(proposal, editor, Decision.DECLINED, answer)


def take_back(proposal: Proposal, author: Author) -> None:
    if author.user != proposal.author:
        raise PermissionDenied("Only its author can take a proposal back.")
    _close(proposal, author, Decision.TAKEN_BACK, "")


def open_queries() -> QuerySet[Proposal]:
    return Proposal.objects.filter(decision=Decision.OPEN, values={}, implied__isnull=True)


def raise_query(record: Record, author: Author, doubt: str) -> None:
    """Put a doubt about a record in the queue, and leave the record as it is."""
    assert author.user is not None
    about = {"kind": record.label(), "key": record.key, "author": author.user, "reason": doubt}
    if not open_queries().filter(**about).exists():
        Proposal.objects.create(**about, version=record.version, values={})


def settle_queries(queries: QuerySet[Proposal], reviewer: Author) -> None:
    """Close the queries that a review answers: an editor's any, and a curator's their own."""
    for query in queries:
        if reviewer.role == EDITOR:
            _close(query, reviewer, Decision.ACCEPTED, "It has been reviewed.")
        elif query.author == reviewer.user:
            take_back(query, reviewer)


def _decide(proposal: Proposal, editor: Author, decision: Decision, answer: str) -> None:
    if editor.role != EDITOR:
        raise PermissionDenied("Only an editor can decide on a proposal.")
    _close(proposal, editor, decision, answer)


def _close(proposal: Proposal, by: Author, decision: Decision, answer: str) -> None:
    undecided = Proposal.objects.filter(pk=proposal.pk, decision=Decision.OPEN)
    now = timezone.now()
    if not undecided.update(decision=decision, answer=answer, decided_by=by.user, decided_at=now):
        raise ValidationError("This proposal has been decided already.")
