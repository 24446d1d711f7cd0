"""Checking what a person's changes do to other records, before they are committed.

Only changes made inside `safeguarded` are checked. The corpus loader, a withdrawal of consent and
an erasure call `apply_change` by itself, and so are never held up.
"""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol

from django.db import transaction
from django.dispatch import receiver

from sources.records.changes.apply import record_changing, record_validating
from sources.records.record import Record
from sources.records.roles import Author

#: What would be harmed, in a sentence, by the slug of each record that would be.
Warnings = dict[str, str]


class Safeguard(Protocol):
    """A check on the effects of changes. Each `safeguarded` block has its own instance."""

    def before_change(self, record: Record) -> None: ...

    def before_saving(self, record: Record) -> None:
        """The record has its new values by now, and the database has not."""

    def repair(self, author: Author) -> list[str]:
        """Make whatever further changes follow from those in the block, and describe each."""

    def warnings(self) -> Warnings: ...


#: An app adds its own when it is ready.
SAFEGUARDS: list[Callable[[], Safeguard]] = []
_active: ContextVar[tuple[Safeguard, ...]] = ContextVar("safeguards", default=())


class UnconfirmedError(Exception):
    """Nothing was changed, because the author has not accepted these warnings."""

    def __init__(self, warnings: Warnings) -> None:
        super().__init__(" ".join(warnings.values()))
        self.warnings = warnings


def fingerprint(warnings: Warnings) -> str:
    return hashlib.sha256(repr(sorted(warnings.items())).encode()).hexdigest()[:16]


@contextmanager
def safeguarded(author: Author, confirms: Callable[[Warnings], bool]) -> Iterator[list[str]]:
    """A transaction that is rolled back, with `UnconfirmedError`, if its warnings are unconfirmed.

    The list that it yields is filled at the end with a description of each repair.
    """
    safeguards, repairs = tuple(make() for make in SAFEGUARDS), list[str]()
    token = _active.set(safeguards)
    try:
        with transaction.atomic():
            yield repairs
            repairs += [repair for each in safeguards for repair in each.repair(author)]
            warnings = {slug: text for each in safeguards for slug, text in each.warnings().items()}
            if warnings and not confirms(warnings):
                raise UnconfirmedError(warnings)
    finally:
        _active.reset(token)


@receiver(record_changing)
def _before_change(record: Record, **signal: object) -> None:
    for safeguard in _active.get():
        safeguard.before_change(record)


@receiver(record_validating)
def _before_saving(record: Record, **signal: object) -> None:
    for safeguard in _active.get():
        safeguard.before_saving(record)
