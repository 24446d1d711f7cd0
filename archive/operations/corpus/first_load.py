"""Loading the corpus into a new archive in bulk, wherever that gives the same result."""

from collections.abc import Callable, Iterator
from itertools import groupby, islice

from django.core.exceptions import ValidationError
from django.db import IntegrityError, connection, transaction

from archive.operations.corpus.entries import Entry
from sources.fieldwork.masking.roster import Roster, pinned_roster
from sources.models import FormerSlug, Passage, Revision
from sources.records.changes.bulk import add_in_bulk
from sources.records.record import record_models

BATCH_SIZE = 1000


def archive_is_new() -> bool:
    """Whether the archive has no record, revision or former slug."""
    if Revision.objects.exists() or FormerSlug.objects.exists():
        return False
    return not any(model.objects.exists() for model in record_models())


def load_in_bulk(entries: list[Entry], advance: Callable[[int], object]) -> int:
    """Load entries until a batch fails, and return how many. The rest must go one by one."""
    if not connection.features.can_return_rows_from_bulk_insert:  # SQLite before 3.35
        return 0
    loaded = 0
    for batch in _batches(entries):
        if not _try_batch(batch):
            break
        loaded += len(batch)
        advance(len(batch))
    return loaded


def _batches(entries: list[Entry]) -> Iterator[list[Entry]]:
    for _, level in groupby(entries, lambda entry: entry.level):
        while batch := list(islice(level, BATCH_SIZE)):
            yield batch


@transaction.atomic
def _try_batch(entries: list[Entry]) -> bool:
    """Load a batch, or roll it back. Only loading one by one can say which entry is invalid."""
    try:
        with pinned_roster():
            add_in_bulk([entry.change() for entry in entries])
    except (ValidationError, IntegrityError):
        return False
    if _hides_anything():
        transaction.set_rollback(True)
        return False
    return True


def _hides_anything() -> bool:
    """Whether a name is hidden or a passage closed, which affects records unrelated to it.

    The result then depends on the order of loading, which a batch does not keep.
    """
    return bool(Roster.current()) or Passage.objects.exclude(closed_until="").exists()
