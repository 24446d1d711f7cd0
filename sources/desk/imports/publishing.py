"""Asking for the drafts of an import to be published."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.apps import apps

from sources.desk.imports.plans import RecordRef
from sources.records.changes.apply import Change
from sources.records.history import Decision, Proposal
from sources.records.record import Status

_BATCH = 500


def fetch_records(addresses: Sequence[RecordRef]) -> Iterator[Any]:
    """In the order given, less those that have been deleted."""
    for start in range(0, len(addresses), _BATCH):
        batch = [(kind, key) for kind, key in addresses[start : start + _BATCH]]
        found = {
            (kind, record.key): record
            for kind in {kind for kind, _ in batch}
            for record in apps.get_model(kind).objects.filter(key__in=[key for _, key in batch])
        }
        yield from (found[address] for address in batch if address in found)


def publications(addresses: Sequence[RecordRef], reason: str) -> list[Change]:
    """A change for each that is still a draft, and that no open proposal would publish."""
    waiting = Proposal.objects.filter(decision=Decision.OPEN, values__status=Status.PUBLISHED.value)
    asked = set(waiting.values_list("kind", "key"))
    return [
        Change.to(record, {"status": Status.PUBLISHED.value}, reason).with_drafts()
        for record in fetch_records(addresses)
        if record.status == Status.DRAFT and (record.label(), record.key) not in asked
    ]
