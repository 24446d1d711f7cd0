"""Grouping several changes into one edit, with callbacks that see only the final state."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import transaction

_waiting: ContextVar[list[Callable[[], None]] | None] = ContextVar("waiting", default=None)


@contextmanager
def batch() -> Iterator[None]:
    """A transaction, at the end of which the callbacks given to `after_batch` run."""
    callbacks: list[Callable[[], None]] = []
    with transaction.atomic():
        token = _waiting.set(callbacks)
        try:
            yield
        finally:
            _waiting.reset(token)
        for callback in callbacks:
            after_batch(callback)


def after_batch(callback: Callable[[], None]) -> None:
    """Run the callback at the end of the current batch, or at once if there is none."""
    if (callbacks := _waiting.get()) is None:
        callback()
    else:
        callbacks.append(callback)
