"""Taking consent back. It only ever hides, so a curator need not wait for an editor."""

from collections.abc import Set

from django.db import transaction

from sources.consent.standing import standing_consents
from sources.models import ConsentRecord, Informant
from sources.models.consent import USES
from sources.records.changes import Change, apply_change
from sources.records.dates import today
from sources.records.documents import Document
from sources.records.record import Status, new_key
from sources.records.roles import EDITOR, Author


@transaction.atomic
def withdraw(informant: Informant, uses: Set[str], author: Author, reason: str = "") -> None:
    """From every consent of theirs, so that no draft or earlier one can bring it back.

    With none that stands there is nothing to narrow, and they are recorded as allowing nothing.
    """
    at_once = Author(EDITOR, author.user)
    if not standing_consents([informant]):
        values = {"informant": informant.key, "given_on": today(), "status": Status.PUBLISHED.value}
        apply_change(Change(ConsentRecord, new_key(), 0, values, reason), at_once)
    for consent in informant.consents.filter(withdrawn_on=""):
        less: Document = {f"for_{use}": False for use in uses}
        if uses >= set(USES):
            less = {"withdrawn_on": max(today(), consent.given_on)}
        apply_change(Change.to(consent, less, reason), at_once)
