"""Loading the corpus into a new archive in bulk, for as long as that changes only the speed."""

from collections.abc import Callable, Iterator
from itertools import groupby, islice

from django.core.exceptions import ValidationError
from django.db import IntegrityError, connection, transaction

from archive.operations.corpus.entries import Entry
from sources.fieldwork.masking.roster import Roster, pinned_roster
from sources.models import FormerSlug, Passage, Revision
from sources.records.changes.bulk import add_in_bulk
from sources.records.record import record_kinds

BATCH_SIZE = 1000


def archive_is_new() -> bool:
    """Whether it has no record, and no trace of one."""
    if Revision.objects.exists() or FormerSlug.objects.exists():
        return False
    return not any(model.objects.exists() for model in record_kinds())


def load_in_bulk(entries: list[Entry], advance: Callable[[int], object]) -> int:
    """Returns how many entries were loaded, from the first on. The rest must go one by one."""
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
    """It is rolled back if it has a fault, which only loading one by one can name and place."""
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
    """A hidden name or a closed passage bears on records that do not link to it.

    The result then depends on their order, which a batch does not keep.
    """
    return bool(Roster.current()) or Passage.objects.exclude(closed_until="").exists()
