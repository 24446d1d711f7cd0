"""Concurrency during an import. Others may make edits that it does not depend on, but no import."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from django.apps import apps
from django.conf import settings
from django.core.files import locks
from django.db import connection
from django.db.models import Max

from sources.desk.imports.references.labels import comparable
from sources.models import ConsentRecord, Informant, Source
from sources.records.documents import Link, links_in
from sources.records.history import Revision

_ADVISORY_KEY = int.from_bytes(b"import")
_POLL_SECONDS = 0.2


class ImportRunningError(Exception):
    pass


@contextmanager
def import_lock(timeout: float) -> Iterator[None]:
    """Allow one import at a time, so that each sees what the one before it added.

    On PostgreSQL, take it inside the transaction, at whose end it is released.
    """
    if connection.vendor == "postgresql":
        _wait_for(_try_advisory_lock, timeout)
        yield
    else:
        with (settings.DATA_DIR / "import.lock").open("ab") as file:
            _wait_for(partial(locks.lock, file, locks.LOCK_EX | locks.LOCK_NB), timeout)
            yield


def _wait_for(acquire: Callable[[], bool], timeout: float) -> None:
    deadline = time.monotonic() + timeout
    while not acquire():
        if time.monotonic() >= deadline:
            raise ImportRunningError
        time.sleep(_POLL_SECONDS)


def _try_advisory_lock() -> bool:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_ADVISORY_KEY])
        return bool(cursor.fetchone()[0])


def fieldwork_versions() -> set[tuple[str, int]]:
    """Return the versions of the records that decide what others may show.

    A concurrent change to one of them cannot mask or close the import's uncommitted rows.
    """
    columns = ("key", "version")
    return {
        *Informant.objects.values_list(*columns),
        *ConsentRecord.objects.values_list(*columns),
        *Source.objects.exclude(mode="").values_list(*columns),
    }


def lock_fieldwork() -> None:
    """On PostgreSQL, wait for changes under way, and block later ones until the commit."""
    tables = ", ".join(model._meta.db_table for model in (Informant, ConsentRecord, Source))
    with connection.cursor() as cursor:
        cursor.execute(f"LOCK TABLE {tables} IN SHARE MODE")


def latest_revision() -> int:
    return Revision.objects.aggregate(id=Max("id"))["id"] or 0


@dataclass
class Footprint:
    """The records that a run of changes has changed, and those to which they refer."""

    changed: set[Link] = field(default_factory=set)
    linked: set[Link] = field(default_factory=set)
    #: The citation labels of the sources among them.
    labels: set[str] = field(default_factory=set)

    @classmethod
    def since(cls, revision: int) -> "Footprint":
        footprint = cls()
        later = Revision.objects.filter(id__gt=revision).values_list("kind", "key", "document")
        for kind, key, document in later.iterator():
            model = apps.get_model(kind)
            footprint.changed.add((model, key))
            footprint.linked.update(links_in(model, document or {}))
            if document and document.get("citation_label"):
                footprint.labels.add(comparable(document["citation_label"]))
        return footprint

    def overlaps(self, other: "Footprint") -> bool:
        """Return whether the order of the two runs could affect the result."""
        return bool(
            self.changed & (other.changed | other.linked)
            or self.linked & other.changed
            or self.labels & other.labels
        )
