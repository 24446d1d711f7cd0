"""Applying the ledger again to a database that is older than it."""

from collections.abc import Iterable
from pathlib import Path

from django.db import transaction

from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.closings import replay_closing
from sources.fieldwork.consent.closures import follow_consent
from sources.fieldwork.consent.withdrawals import SHOWN
from sources.fieldwork.erasure.erasing import Erasure
from sources.models import Consent, Informant, LedgerAction, LedgerEntry
from sources.records.changes.apply import Change, apply_change
from sources.records.roles import SystemAuthor


def read_ledgers(others: Iterable[Path] = ()) -> list[LedgerEntry]:
    """The entries of the data folder's own ledger, and of any others. Raises `LedgerError`."""
    paths = [ledger.own_path()] if ledger.own_path().exists() else []
    return [entry for path in (*paths, *others) for entry in ledger.read(path)]


@transaction.atomic
def replay(entries: Iterable[LedgerEntry]) -> int:
    """Apply the entries that the database lacks, and return how many concerned its records."""
    known = set(LedgerEntry.objects.values_list("key", flat=True))
    new = {entry.key: entry for entry in entries if entry.key not in known}
    author, applied = SystemAuthor.of_operator(), 0
    for entry in sorted(new.values(), key=lambda each: each.made_at):
        entry.save()
        if entry.action == LedgerAction.CLOSING:
            applied += replay_closing(entry, author)
            continue
        informant = Informant.objects.filter(key=entry.informant, erased=False).first()
        if informant is None:
            continue
        applied += 1
        if entry.action == LedgerAction.WITHDRAWAL:
            follow_consent(informant, author)
        elif entry.action == LedgerAction.HIDING:
            values = _hiding(informant, entry.details)
            apply_change(Change.to(informant, values, ledger.REPLAYED), author)
        else:
            Erasure(informant).repeat(entry, author)
    transaction.on_commit(ledger.write, robust=True)
    return applied


def _hiding(informant: Informant, values: dict[str, str]) -> dict[str, str]:
    """The values that hide an informant. With no pseudonym stored, they are withheld."""
    shown = max(informant.consent, values.get("consent", informant.consent), key=SHOWN.index)
    if shown == Consent.PSEUDONYM and not informant.pseudonym:
        shown = Consent.WITHHELD.value
    return values | {"consent": shown}
