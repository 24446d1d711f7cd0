"""Setting an archive up, and bringing it up to date."""

from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from archive.database import data_version
from archive.models import Installation, SearchEntry
from archive.operations.backups import back_up
from archive.operations.corpus.entries import corpus_digest
from archive.operations.corpus.loader import Report, load_corpus, load_questions
from archive.operations.dumps import partials, schema
from archive.operations.dumps.errors import DumpError
from archive.operations.dumps.scratch import clear_abandoned
from archive.operations.garbage_collection import rare_collections
from archive.publishing.releases.holdings import inspect_unmasked_releases
from archive.search import index
from games.models import Variant
from games.rules.reconstructions import flag_reconstructions
from sources.fieldwork.consent import closures
from sources.fieldwork.consent.ledger import LedgerError
from sources.fieldwork.erasure.cleanup import sweep
from sources.fieldwork.erasure.replaying import read_ledgers, replay
from sources.fieldwork.masking import places, public_text
from sources.fieldwork.masking.roster import Roster


def is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def migrate(log: Callable[[str], object]) -> None:
    """Migrate, backing up an existing SQLite file first, and finish any pending erasures."""
    clear_abandoned()
    with suppress(OSError):
        partials.delete_abandoned()
    applied = schema.applied()
    try:
        schema.check_known(applied, "The database")
        if connection.vendor == "sqlite" and applied and not is_migrated():
            log(f"The database is backed up as {back_up()}, and will now be migrated.")
    except DumpError as error:
        raise CommandError(error) from None
    apply_migrations()
    # In case an earlier run died between its last migration and `post_migrate`.
    data_version.track_changes()
    if not SearchEntry.objects.exists():
        with transaction.atomic():
            derive_all()
            inspect_unmasked_releases()
            # For a dump from before someone was hidden in a version that kept no ledger.
            places.enter_for_everything(Roster.current())
    try:
        replayed = replay(read_ledgers())
    except LedgerError as error:
        raise CommandError(error) from None
    if replayed.applied or replayed.withdrawn:
        log(str(replayed))
    for message in sweep():
        log(f"An erasure is not finished. {message}")


def derive_all() -> None:
    """Rebuild all derived data, since a migration or a restore writes records with no signal."""
    with index.defer_indexing(), places.paused():
        closures.update_all_closures()
        public_text.refresh_all()
    flag_reconstructions(Variant.objects.all())
    index.rebuild()


def apply_migrations() -> None:
    if not is_migrated():
        with rare_collections():
            call_command("migrate", interactive=False, verbosity=0)


def corpus_is_due() -> bool:
    """Whether the archive is new, or tracks the corpus and has not loaded this version of it."""
    installation = Installation.objects.first()
    if installation is None:
        return True
    return installation.corpus_digest not in ("", corpus_digest(settings.CORPUS_DIR))


@transaction.atomic
def load_shipped_corpus() -> Report:
    with rare_collections(), index.defer_indexing():
        report = load_corpus(settings.CORPUS_DIR)
    # A newer engine may count other parameters as core.
    flag_reconstructions(Variant.objects.all())
    digest = corpus_digest(settings.CORPUS_DIR)
    Installation.objects.update_or_create(defaults={"corpus_digest": digest})
    return report


@transaction.atomic
def load_shipped_questions() -> Report:
    leave_empty()
    with index.defer_indexing():
        return load_questions(settings.CORPUS_DIR)


def leave_empty() -> None:
    Installation.objects.get_or_create()
