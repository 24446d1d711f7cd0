"""The shipped corpus, loaded once and copied to each test that needs it.

With VAZA_TEST_ARCHIVE naming a folder, the copy is kept there from run to run, until the corpus or
a migration changes. Leave it unset when you change how records are loaded or indexed.
"""

import hashlib
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.files import locks
from django.core.management import call_command
from django.db import connection

from archive.models import Installation
from archive.operations.corpus.entries import corpus_digest
from archive.operations.dumps.restoring import restore
from tests.running import run


def shipped_archive(shelf):
    migrations = sorted(Path(__file__).parents[1].glob("*/migrations/*.py"))
    inputs = [corpus_digest(settings.CORPUS_DIR).encode(), *map(Path.read_bytes, migrations)]
    folder = Path(shelf) / f"archive-{hashlib.sha256(b''.join(inputs)).hexdigest()[:12]}"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        locks.lock(lock, locks.LOCK_EX)
        if not (folder / "ready").exists():
            _run(folder / "empty", "setup", "--empty")
            shutil.copy(folder / "empty/vaza.sqlite3", folder)
            _run(folder, "setup")
            _run(folder, "dump", "--force", folder / "shipped.zip")
            (folder / "ready").touch()
    return folder / "vaza.sqlite3"


def empty_archive(shipped):
    """As `setup --empty` left it. To copy it is far quicker than to migrate."""
    return shipped().parent / "empty/vaza.sqlite3"


def _run(folder, *command):
    done = run(folder, *command)
    assert done.returncode == 0, done.stderr


def fill_database(shipped):
    if connection.vendor != "sqlite":
        restore(shipped().with_name("shipped.zip"))
        Installation.objects.update(corpus_digest=corpus_digest(settings.CORPUS_DIR))
        return
    connection.ensure_connection()
    with closing(sqlite3.connect(shipped())) as archive:
        archive.backup(connection.connection)
    ContentType.objects.clear_cache()


def empty_database():
    call_command("flush", interactive=False, verbosity=0)
