"""Publishing the drafts that an import added, or proposing to."""

from collections.abc import Iterator, Sequence

from django.apps import apps

from sources.desk.imports.plans import RecordRef
from sources.records.changes.apply import Change
from sources.records.history import Decision, Proposal
from sources.records.record import Record, Status

_BATCH_SIZE = 500


def fetch_records(refs: Sequence[RecordRef]) -> Iterator[Record]:
    """Yield the records in the order given, skipping any that have been deleted."""
    for start in range(0, len(refs), _BATCH_SIZE):
        batch = [(kind, key) for kind, key in refs[start : start + _BATCH_SIZE]]
        found = {
            (kind, record.key): record
            for kind in {kind for kind, _ in batch}
            for record in apps.get_model(kind).objects.filter(key__in=[key for _, key in batch])
        }
        yield from (found[ref] for ref in batch if ref in found)


def publication_changes(refs: Sequence[RecordRef], reason: str) -> list[Change]:
    """Return a change for each record that is still a draft, unless one is proposed already."""
    proposals = Proposal.objects.filter(
        decision=Decision.OPEN, values__status=Status.PUBLISHED.value
    )
    proposed = set(proposals.values_list("kind", "key"))
    return [
        Change.to(record, {"status": Status.PUBLISHED.value}, reason).with_drafts()
        for record in fetch_records(refs)
        if record.status == Status.DRAFT and (record.label(), record.key) not in proposed
    ]
