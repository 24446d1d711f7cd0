"""Previewing, accepting and declining curators' proposals."""

import hashlib
from dataclasses import replace
from functools import cached_property

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils import timezone

from sources.records.changes.apply import Change, apply_change
from sources.records.changes.publishing import drafts_with
from sources.records.changes.rebasing import rebase
from sources.records.documents import Document
from sources.records.history import Decision, Proposal
from sources.records.masking import masking
from sources.records.record import Record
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
    change = Change.to(outlook.record, outlook.values, proposal.reason)
    change = replace(change, implied=proposal.implied)
    apply_change(change.with_drafts(), Author(EDITOR, proposal.author, accepted_by=editor.user))


def decline(proposal: Proposal, editor: Author, answer: str = "") -> None:
    _decide(proposal, editor, Decision.DECLINED, answer)


def take_back(proposal: Proposal, author: Author) -> None:
    if author.user != proposal.author:
        raise PermissionDenied("Only its author can take a proposal back.")
    _close(proposal, author, Decision.TAKEN_BACK, "")


def _decide(proposal: Proposal, editor: Author, decision: Decision, answer: str) -> None:
    if editor.role != EDITOR:
        raise PermissionDenied("Only an editor can decide on a proposal.")
    _close(proposal, editor, decision, answer)


def _close(proposal: Proposal, by: Author, decision: Decision, answer: str) -> None:
    undecided = Proposal.objects.filter(pk=proposal.pk, decision=Decision.OPEN)
    now = timezone.now()
    if not undecided.update(decision=decision, answer=answer, decided_by=by.user, decided_at=now):
        raise ValidationError("This proposal has been decided already.")
