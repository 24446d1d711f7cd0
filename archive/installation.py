"""Setting an archive up, and bringing it up to date."""

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from archive.corpus.entries import corpus_digest
from archive.corpus.loader import Report, load_corpus
from archive.models import Installation
from archive.search import index
from games.models import Variant
from games.reconstructions import flag_reconstructions


def is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def migrate() -> None:
    if not is_migrated():
        call_command("migrate", interactive=False, verbosity=0)
        # A migration changes records behind the index's back.
        with transaction.atomic():
            index.rebuild()


def corpus_is_due() -> bool:
    """Whether the archive is new, or follows the corpus and has not loaded this one."""
    installation = Installation.objects.first()
    if installation is None:
        return True
    return installation.corpus_digest not in ("", corpus_digest(settings.CORPUS_DIR))


@transaction.atomic
def load_shipped_corpus() -> Report:
    with index.all_at_once():
        report = load_corpus(settings.CORPUS_DIR)
    # A newer engine may count other parameters as core.
    flag_reconstructions(Variant.objects.all())
    digest = corpus_digest(settings.CORPUS_DIR)
    Installation.objects.update_or_create(defaults={"corpus_digest": digest})
    return report


def leave_empty() -> None:
    Installation.objects.get_or_create()
