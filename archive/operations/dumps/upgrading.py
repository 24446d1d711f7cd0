"""Bringing an older dump up to date with the migrations that any archive goes through.

It is done in a scratch SQLite file, whichever database the dump is for. So the real one takes
nothing but rows, in one transaction, and a migration need not be one that can be rolled back.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler
from django.test import override_settings

from archive.operations.dumps.container import Reader, writing
from archive.operations.dumps.manifest import Migrations
from archive.operations.dumps.tables import load_tables, models_of, write_tables
from archive.operations.garbage_collection import rare_collections


def upgrade(dump: Reader, folder: Path) -> Path:
    """Return a migrated dump of the tables alone. The files in `folder` are migrated in place."""
    models = models_of(dump.manifest)
    upgraded = folder / "upgraded.zip"
    scratch = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "scratch.sqlite3"}
    with as_default(scratch, folder / "files"), rare_collections():
        migrate_to(dump.manifest.migrations)
        with transaction.atomic():
            load_tables(dump, models)
        call_command("migrate", interactive=False, verbosity=0)
        with upgraded.open("wb") as file, writing(file) as writer:
            write_tables(writer)
    return upgraded


def migrate_to(migrations: Migrations) -> None:
    """Apply these migrations to a new database, with all that they depend on."""
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    needed = {each for migration in migrations for each in graph.forwards_plan(migration)}
    full_plan = executor.migration_plan(graph.leaf_nodes())
    plan = [(step, back) for step, back in full_plan if (step.app_label, step.name) in needed]
    executor.migrate(None, plan)


@contextmanager
def as_default(database: dict[str, Any], files: Path) -> Iterator[None]:
    """Swap the default database and storage, which are the only ones that a migration uses."""
    scratch = ConnectionHandler({DEFAULT_DB_ALIAS: database})[DEFAULT_DB_ALIAS]
    storage = {
        "BACKEND": "django.core.files.storage.FileSystemStorage",
        "OPTIONS": {"location": files},
    }
    real_database = connections[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = scratch
    ContentType.objects.clear_cache()
    try:
        with override_settings(STORAGES={**settings.STORAGES, "default": storage}):
            yield
    finally:
        connections[DEFAULT_DB_ALIAS] = real_database
        ContentType.objects.clear_cache()
        scratch.close()
