"""Carrying out an import: every change, or none."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import DatabaseError, transaction

from sources.formats.readers.problems import quoted
from sources.records.changes import Change, ConflictError, apply_change
from sources.records.documents import messages_of
from sources.records.lookups import remembering_records
from sources.records.roles import Author

#: Other apps put here what lets them take many changes at once, as the search index does.
AROUND_AN_IMPORT: set[Callable[[], AbstractContextManager[None]]] = set()


class StoppedError(Exception):
    """Nothing was written."""


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """Make the plan inside this too, so that no other import can add the same records meanwhile."""
    try:
        with transaction.atomic(), remembering_records(), ExitStack() as stack:
            for context in AROUND_AN_IMPORT:
                stack.enter_context(context())
            yield
    except DatabaseError as error:
        raise StoppedError(
            f"The database refused ({error}). If another import is running, try again after it."
        ) from error


def apply_all(changes: Sequence[Change], author: Author) -> Iterator[int]:
    """Yields the percentage done whenever it rises."""
    shown = 0
    for count, change in enumerate(changes, 1):
        try:
            apply_change(change, author)
        except (ValidationError, ConflictError, PermissionDenied) as error:
            causes = messages_of(error) if isinstance(error, ValidationError) else [str(error)]
            name = quoted((change.values or {}).get("slug", change.key))
            raise StoppedError(
                f"The {change.model._meta.verbose_name} {name} cannot be saved. {' '.join(causes)}"
            ) from error
        if (percent := 100 * count // len(changes)) > shown:
            shown = percent
            yield percent
