"""Taking consent back. It only ever hides, so a curator need not wait for an editor."""

from collections.abc import Set
from datetime import datetime

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.closings import follows_an_edit
from sources.fieldwork.consent.closures import follow_consent
from sources.models import Consent, ConsentRecord, Informant, LedgerAction, Revision, Source
from sources.models.consent import USES, occasion_keys
from sources.models.ledger import EVERY_OCCASION
from sources.records.dates import today
from sources.records.documents import unsaved_record
from sources.records.record import Status
from sources.records.roles import Author, SystemAuthor

#: From showing most to showing least.
SHOWN = (Consent.NAMED, Consent.PSEUDONYM, Consent.WITHHELD)


@transaction.atomic
def withdraw(informant: Informant, uses: Set[str], author: Author) -> None:
    """Withdraw uses for every occasion, including earlier consents that are entered later."""
    _withdraw(informant, [EVERY_OCCASION], uses, author)


@transaction.atomic
def withdraw_from(
    source: Source | None, informant: Informant, uses: Set[str], author: Author
) -> None:
    """Withdraw uses for one interview, or with `None` for what belongs to no interview."""
    _withdraw(informant, occasion_keys(source), uses, author)


def _withdraw(informant: Informant, occasions: list[str], uses: Set[str], author: Author) -> None:
    latest = informant.consents.aggregate(day=Max("given_on"))["day"] or ""
    _enter(informant, occasions, uses, author, max(today(), latest), timezone.now())
    follow_consent(informant, author)


def consent_changed(record: ConsentRecord, deleted: bool, author: Author, **signal: object) -> None:
    """Record a withdrawal when a use is unticked, or left out of a later consent."""
    if deleted or record.status == Status.DRAFT or isinstance(author, SystemAuthor):
        return
    informant, occasions = record.informant, occasion_keys(record.source)
    before = unsaved_record(ConsentRecord, Revision.previous(record))
    assert isinstance(before, ConsentRecord)
    if before.status != Status.DRAFT and (unticked := before.granted - record.granted):
        day = record.withdrawn_on or record.given_on
        _enter(informant, occasions, unticked, author, day, timezone.now())
    others = informant.consents.filter(source=record.source).exclude(status=Status.DRAFT)
    moment = record.given_on, record.entered_at
    earlier = {
        use for each in others if (each.given_on, each.entered_at) < moment for use in each.uses
    }
    if dropped := earlier - record.granted:
        _enter(informant, occasions, dropped, author, *moment)


def informant_changed(record: Informant, deleted: bool, author: Author, **signal: object) -> None:
    """Record an editor's choice to show less of someone, so that it survives a restore."""
    if deleted or record.version == 1 or not follows_an_edit(author):
        return
    before, values = Revision.previous(record), {}
    if before and SHOWN.index(Consent(record.consent)) > SHOWN.index(before["consent"]):
        values["consent"] = record.consent
    if before.get("status") == Status.PUBLISHED != record.status:
        values["status"] = record.status
    if values:
        ledger.enter(LedgerAction.HIDING, record.key, author, details=values)


def _enter(
    informant: Informant,
    occasions: list[str],
    uses: Set[str],
    author: Author,
    day: str,
    at: datetime,
) -> None:
    details = {"uses": [use for use in USES if use in uses]}
    for occasion in occasions:
        ledger.enter(
            LedgerAction.WITHDRAWAL,
            informant.key,
            author,
            occasion=occasion,
            details=details,
            day=day,
            made_at=at,
        )
