"""A lock that the threads and processes of one machine share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.files import locks


@contextmanager
def locked(path: Path, wait: bool = True) -> Iterator[bool]:
    """Lock the file for the block, and yield whether the lock was acquired."""
    with path.open("ab") as file:
        yield locks.lock(file, locks.LOCK_EX if wait else locks.LOCK_EX | locks.LOCK_NB)
