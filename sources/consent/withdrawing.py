"""Taking consent back. It only ever hides, so a curator need not wait for an editor."""

from collections.abc import Set

from django.db import transaction
from django.db.models import Q

from sources.consent.standing import standing_consents
from sources.models import ConsentRecord, Informant
from sources.models.consent import USES
from sources.records.changes import Change, apply_change
from sources.records.dates import today
from sources.records.documents import Document
from sources.records.history import Decision, Proposal
from sources.records.record import Status, new_key
from sources.records.roles import EDITOR, Author


@transaction.atomic
def withdraw(informant: Informant, uses: Set[str], author: Author, reason: str = "") -> None:
    """From every consent of theirs, so that no draft, proposal or earlier one can bring it back.

    With none that stands there is nothing to narrow, and they are recorded as allowing nothing.
    """
    at_once = Author(EDITOR, author.user)
    if not standing_consents([informant]):
        values = {"informant": informant.key, "given_on": today(), "status": Status.PUBLISHED.value}
        apply_change(Change(ConsentRecord, new_key(), 0, values, reason), at_once)
    for consent in informant.consents.filter(withdrawn_on=""):
        apply_change(Change.to(consent, _less(uses, consent.given_on), reason), at_once)
    theirs = Q(values__informant=informant.key) | Q(key__in=informant.consents.values("key"))
    waiting = Proposal.objects.filter(theirs, kind=ConsentRecord.label(), decision=Decision.OPEN)
    for proposal in waiting:
        if (values := proposal.values) is None or values.get("withdrawn_on"):
            continue
        less = _less(uses, values.get("given_on", ""))
        # What a change does not mention is withdrawn in the record itself.
        values |= {name: less[name] for name in less if name in values or not proposal.version}
        proposal.save(update_fields=["values"])


def _less(uses: Set[str], given_on: str) -> Document:
    if uses >= set(USES):
        return {"withdrawn_on": max(today(), given_on)}
    return {f"for_{use}": False for use in uses}
