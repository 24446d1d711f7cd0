"""An editor's decision on a curator's proposal."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils import timezone

from sources.records.changes import Change, apply_change
from sources.records.history import Decision, Proposal
from sources.records.roles import EDITOR, Author


@transaction.atomic
def accept(proposal: Proposal, editor: Author) -> None:
    """Apply it under the name of the curator who made it."""
    _decide(proposal, editor, Decision.ACCEPTED)
    change = Change(
        proposal.model, proposal.key, proposal.version, proposal.values, proposal.reason
    )
    apply_change(change.with_drafts(), Author(EDITOR, proposal.author))


def decline(proposal: Proposal, editor: Author) -> None:
    _decide(proposal, editor, Decision.DECLINED)


def _decide(proposal: Proposal, editor: Author, decision: Decision) -> None:
    if editor.role != EDITOR:
        raise PermissionDenied("Only an editor can decide on a proposal.")
    undecided = Proposal.objects.filter(pk=proposal.pk, decision=Decision.OPEN)
    if not undecided.update(decision=decision, decided_by=editor.user, decided_at=timezone.now()):
        raise ValidationError("This proposal has been decided already.")
