"""Marking an occurrence of a hidden name as an ordinary word."""

from collections.abc import Set

from django.apps import apps
from django.db import transaction

from sources.fieldwork.consent import ledger
from sources.fieldwork.masking import public_text
from sources.fieldwork.masking.fields import masked_document
from sources.fieldwork.masking.masks import Mask, Occurrence
from sources.fieldwork.masking.originals import written_document
from sources.models import LedgerAction, LedgerEntry, MaskedText
from sources.records.record import Record
from sources.records.roles import SystemAuthor


def occurrences_in(record: Record) -> list[tuple[Occurrence, bool]]:
    """The record's distinct occurrences of names, each with whether it is marked as ordinary."""
    mask = Mask(type(record), record.key)
    masked_document(type(record), written_document(record), mask)
    distinct = {each.fingerprint: each for each in mask.met}
    return [(each, mask.is_ordinary(each)) for each in distinct.values()]


@transaction.atomic
def mark_as_ordinary(record: Record, ordinary: Set[str], masked: Set[str] = frozenset()) -> None:
    """Mark and unmark occurrences, by their fingerprints. Any others stay as they are."""
    known = {each.fingerprint for each, _ in occurrences_in(record)}
    rows = MaskedText.objects.select_for_update().filter(kind=record.label(), key=record.key)
    for row in rows:
        if masked & set(row.ordinary):
            about = {"kind": record.label(), "record": record.key}
            ledger.enter(LedgerAction.UNMARKING, "", SystemAuthor.of_operator(), details=about)
        row.ordinary = sorted((set(row.ordinary) | (ordinary & known)) - masked)
        row.save(update_fields=["ordinary"])
    public_text.refresh({type(record): {record.key}})


def replay_unmarking(entry: LedgerEntry) -> bool:
    """Remove all of the record's marks. The entry cannot say which: a fingerprint hashes a name."""
    kind, key = entry.details["kind"], entry.details["record"]
    marked = MaskedText.objects.filter(kind=kind, key=key).exclude(ordinary=[]).update(ordinary=[])
    public_text.refresh({apps.get_model(kind): {key}})
    return bool(marked)
