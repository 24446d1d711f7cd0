"""Restoring a dump into an empty archive, either whole or not at all."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db import connection, transaction

from archive.models import Installation
from archive.operations import installation
from archive.operations.dumps import schema, unpacking
from archive.operations.dumps.container import Reader, reading
from archive.operations.dumps.dumping import Contents
from archive.operations.dumps.errors import DumpError
from archive.operations.dumps.scratch import scratch_folder
from archive.operations.dumps.tables import load_tables, models_of
from archive.operations.dumps.upgrading import upgrade
from archive.publishing.releases.holdings import inspect_unmasked_releases
from sources.fieldwork.consent.ledger import LedgerError
from sources.fieldwork.erasure.replaying import Replayed, read_ledgers, replay
from sources.models import LedgerEntry


@dataclass(frozen=True)
class Restored:
    contents: Contents
    had_ledger: bool
    replayed: Replayed


def restore(path: Path, ledgers: Iterable[Path] = ()) -> Restored:
    """Restore a dump, then replay the data folder's ledger and `ledgers`. Raises `DumpError`."""
    try:
        entries = read_ledgers(ledgers)
        with ExitStack() as stack:
            dump = stack.enter_context(reading(path))
            contents = Contents.of(dump.manifest, len(dump.files))
            schema.check_known(dump.manifest.migrations, "The dump")
            schema.check_empty()
            schema.check_known(schema.applied(), "The database")
            scratch = stack.enter_context(scratch_folder())
            unpacking.unpack(dump, scratch / "files")
            if dump.manifest.migrations != schema.known():
                dump = stack.enter_context(reading(upgrade(dump, scratch)))
            replayed = _fill(dump, scratch / "files", entries)
    except LedgerError as error:
        raise DumpError(error) from None
    except OSError as error:
        raise DumpError(f"The dump cannot be unpacked: {error.strerror or error}.") from None
    return Restored(contents, bool(entries), replayed)


def _fill(dump: Reader, files: Path, entries: list[LedgerEntry]) -> Replayed:
    models = models_of(dump.manifest)
    names = unpacking.not_yet_stored(files)
    installation.apply_migrations()
    with transaction.atomic():
        _lock_tables(models)
        schema.check_empty()
        load_tables(dump, models)
        ContentType.objects.clear_cache()
        Session.objects.all().delete()
        # With no digest, `serve` leaves the archive as it is, and only `setup` loads a corpus.
        Installation.objects.update_or_create(defaults={"corpus_digest": ""})
        installation.derive_all()
        # The files are moved in as late as they can be: the last two steps read the releases.
        with unpacking.removed_on_failure(names):
            unpacking.move_in(files, names)
            inspect_unmasked_releases()
            return replay(entries)


def _lock_tables(models: schema.Models) -> None:
    """Keep other writers out. On SQLite, beginning the transaction has done so already."""
    if connection.vendor == "postgresql":
        tables = ", ".join(map(connection.ops.quote_name, models))
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")
