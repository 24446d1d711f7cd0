"""Applying an import's changes atomically."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction

from sources.bibliography.readers.problems import quoted
from sources.desk.imports.saving.concurrency import (
    Footprint,
    ImportRunningError,
    fieldwork_versions,
    import_lock,
    latest_revision,
    lock_fieldwork,
)
from sources.desk.imports.saving.staging import ConcurrentChangeError, StagingCopy, using
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.documents import error_messages
from sources.records.queries.lookups import cached_lookups
from sources.records.roles import Author

#: Context managers in which an import runs. With one, the search index batches its updates.
IMPORT_CONTEXT_MANAGERS: set[Callable[[], AbstractContextManager[None]]] = set()
ATTEMPTS = 5

#: Plans an import and applies it, and yields the percentage done.
Work = Callable[[], Iterator[int]]


class ImportAbortedError(Exception):
    """The import was abandoned, and nothing was written."""


def run_atomically(work: Work, timeout: float) -> Generator[int, None, None]:
    """Run `work` as one transaction, after waiting up to `timeout` seconds for another import.

    If others change what it depends on meanwhile, this yields 0 and runs it again from the start.
    """
    for attempt in range(ATTEMPTS):
        if attempt:
            yield 0
        try:
            yield from _attempt(work, timeout)
        except ConcurrentChangeError:
            continue
        except ImportRunningError:
            raise ImportAbortedError(
                "Another import is running. Try again when it has ended."
            ) from None
        except DatabaseError as error:
            raise ImportAbortedError(f"The database refused ({error}).") from error
        return
    raise ImportAbortedError(
        f"The import was begun {ATTEMPTS} times, and each time someone changed fieldwork or a "
        "record that it uses. Try again later, or divide the file."
    )


def _attempt(work: Work, timeout: float) -> Iterator[int]:
    if connection.in_atomic_block:
        # The caller's transaction has its locks already, and rows that no other connection sees.
        with transaction.atomic(), import_lock(timeout):
            yield from _in_bulk(work)
    elif connection.vendor == "sqlite":
        yield from _on_sqlite(work, timeout)
    else:
        yield from _on_postgresql(work, timeout)


def _on_sqlite(work: Work, timeout: float) -> Iterator[int]:
    with import_lock(timeout), closing(StagingCopy()) as copy:
        with copy.as_default():
            fieldwork, start = fieldwork_versions(), latest_revision()
            yield from _in_bulk(work)
            ours = Footprint.since(start)
        with copy.merging():
            if fieldwork_versions() != fieldwork or ours.overlaps(Footprint.since(start)):
                raise ConcurrentChangeError


def _on_postgresql(work: Work, timeout: float) -> Iterator[int]:
    with transaction.atomic(), import_lock(timeout):
        fieldwork = fieldwork_versions()
        yield from _in_bulk(work)
        lock_fieldwork()
        # A second connection sees only what others have changed.
        with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as other, using(other):
            if fieldwork_versions() != fieldwork:
                raise ConcurrentChangeError


def _in_bulk(work: Work) -> Iterator[int]:
    with cached_lookups(), ExitStack() as stack:
        for context in IMPORT_CONTEXT_MANAGERS:
            stack.enter_context(context())
        yield from work()


def apply_all(
    changes: Sequence[Change], author: Author, lines: Mapping[str, int] | None = None
) -> Iterator[int]:
    """Apply the changes, and yield the percentage done whenever it rises. See `Plan.lines`."""
    shown = 0
    for count, change in enumerate(changes, 1):
        try:
            apply_change(change, author)
        except ConflictError as error:
            raise ConcurrentChangeError from error
        except (ValidationError, PermissionDenied) as error:
            causes = error_messages(error) if isinstance(error, ValidationError) else [str(error)]
            name = quoted((change.values or {}).get("slug", change.key))
            if lines and change.key in lines:
                name = f"of line {lines[change.key]}"
            raise ImportAbortedError(
                f"The {change.model._meta.verbose_name} {name} cannot be saved. {' '.join(causes)}"
            ) from error
        if (percent := 100 * count // len(changes)) > shown:
            shown = percent
            yield percent
