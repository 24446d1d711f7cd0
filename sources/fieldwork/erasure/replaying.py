"""Applying the ledger again to a database that is older than it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from django.db import transaction

from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.closures import follow_consent
from sources.fieldwork.consent.reapplying import (
    closing_days,
    replay_clips,
    replay_closing,
    replay_restriction,
)
from sources.fieldwork.consent.withdrawals import SHOWN
from sources.fieldwork.erasure.diverged import withdraw_unsearched
from sources.fieldwork.erasure.erasing import Erasure
from sources.fieldwork.erasure.relearning import informant_or_placeholder, replay_naming
from sources.fieldwork.masking import places
from sources.fieldwork.masking.ordinary_words import replay_unmarking
from sources.models import Consent, Informant, LedgerAction, LedgerEntry, Proposal, Revision
from sources.records.changes.apply import Change, apply_change
from sources.records.closure import NO_END
from sources.records.roles import Author, SystemAuthor


@dataclass(frozen=True)
class Replayed:
    #: How many entries concerned the database's records.
    applied: int
    #: How many records were withdrawn as out of the entries' reach, and the first entry's day.
    withdrawn: int = 0
    since: str = ""

    def __str__(self) -> str:
        applied = f"Withdrawals and erasures applied again from the ledger: {self.applied:,}."
        if not self.withdrawn:
            return applied
        return (
            f"{applied}\nRecords withdrawn: {self.withdrawn:,}. The ledger has informants who "
            f"were added, renamed or linked on another history, from {self.since} on, and cannot "
            "find their names in what was written on this one. Enter them again, erase any who "
            "were erased, and then run `vaza republish`."
        )


def read_ledgers(others: Iterable[Path] = ()) -> list[LedgerEntry]:
    """The entries of this installation's ledger, and of any others. Raises `LedgerError`."""
    paths = [path for path in ledger.paths() if path.exists()]
    return [entry for path in (*paths, *others) for entry in ledger.read(path)]


@transaction.atomic
@places.paused()
def replay(entries: Iterable[LedgerEntry]) -> Replayed:
    """Apply the entries that the database lacks."""
    last_revision = Revision.objects.values_list("pk", flat=True).first() or 0
    known = set(LedgerEntry.objects.values_list("key", flat=True))
    new = {entry.key: entry for entry in entries if entry.key not in known}
    author, applied, days = SystemAuthor.of_operator(), 0, closing_days(new.values())

    def turn(entry: LedgerEntry) -> tuple[bool, datetime, bool]:
        """A derived embargo comes last, since it is needed only if nothing else brings it about."""
        is_last = bool(entry.details.get("derived")) and days[entry.key] != NO_END
        # On a coarse clock, an erasure ties with the places of the name that it needs.
        return is_last, entry.made_at, entry.action == LedgerAction.ERASURE

    in_turn = sorted(new.values(), key=turn)
    for entry in in_turn:
        entry.save()
        if entry.action == LedgerAction.ERASURE and _has_any(entry.details.get("destroyed", ())):
            informant_or_placeholder(entry.informant, author)
        if entry.action == LedgerAction.CLOSING:
            applied += replay_closing(entry, days[entry.key], author)
        elif entry.action == LedgerAction.RESTRICTION:
            applied += replay_restriction(entry, author)
        elif entry.action == LedgerAction.NAMING:
            applied += replay_naming(entry, author)
        elif entry.action == LedgerAction.UNMARKING:
            applied += replay_unmarking(entry)
        elif informant := Informant.objects.filter(key=entry.informant, erased=False).first():
            applied += _replay_on(informant, entry, author)
    applied += replay_clips(in_turn, author)
    transaction.on_commit(ledger.write, robust=True)
    if histories := {each.key: each.day for each in in_turn if each.action == LedgerAction.HISTORY}:
        withdrawn = withdraw_unsearched(histories, last_revision, author)
        return Replayed(applied, withdrawn, min(histories.values()))
    return Replayed(applied)


def _has_any(records: Iterable[list[str]]) -> bool:
    return any(
        table.objects.filter(kind=kind, key=key).exists()
        for kind, key in records
        for table in (Revision, Proposal)
    )


def _replay_on(informant: Informant, entry: LedgerEntry, author: Author) -> bool:
    """Returns whether the entry added anything to those before it."""
    if entry.action == LedgerAction.HIDING:
        values = _hiding(informant, entry.details)
        apply_change(Change.to(informant, values, ledger.REPLAYED), author)
        return any(getattr(informant, name) != value for name, value in values.items())
    if entry.action == LedgerAction.WITHDRAWAL:
        follow_consent(informant, author)
    else:
        Erasure(informant).repeat(entry, author)
    return True


def _hiding(informant: Informant, values: dict[str, str]) -> dict[str, str]:
    """The values that hide an informant. With no pseudonym stored, they are withheld."""
    shown = max(informant.consent, values.get("consent", informant.consent), key=SHOWN.index)
    if shown == Consent.PSEUDONYM and not informant.pseudonym:
        shown = Consent.WITHHELD.value
    return values | {"consent": shown}
