"""The shipped corpus, loaded once and copied to each test that needs it.

With VAZA_TEST_ARCHIVE naming a folder, the copy is kept there from run to run, until the corpus or
a migration changes. Leave it unset when you change how records are loaded or indexed.
"""

import hashlib
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.files import locks
from django.core.management import call_command
from django.db import connection

from archive.operations.corpus.entries import corpus_digest
from archive.operations.dumps.restoring import restore
from archive.operations.dumps.upgrading import migrate_to
from tests.running import run

SET_UP_FROM = """
from pathlib import Path
from django.conf import settings
from django.core.management import call_command
from archive.models import Installation

settings.CORPUS_DIR = Path(input())
call_command("setup")
# A server would otherwise load whatever this corpus lacks.
Installation.objects.update(corpus_digest="")
"""


def shipped_archive(shelf, corpus=None):
    """By default, with the corpus of the test that is running."""
    corpus = corpus or settings.CORPUS_DIR
    migrations = sorted(Path(__file__).parents[1].glob("*/migrations/**/*.py"))
    schema = hashlib.sha256(b"".join(map(Path.read_bytes, migrations))).hexdigest()
    empty = Path(shelf) / f"schema-{schema[:12]}" / "empty"
    folder = empty.with_name(corpus_digest(corpus)[:12])
    with _unless_ready(empty) as is_due:
        if is_due:
            _run(empty, "setup", "--empty")
    with _unless_ready(folder) as is_due:
        if is_due:
            shutil.copy(empty / "vaza.sqlite3", folder)
            _run(folder, "shell", "--no-imports", "-c", SET_UP_FROM, typed=str(corpus))
    return folder / "vaza.sqlite3"


def shipped_dump(archive):
    folder = archive.parent / "dump"
    with _unless_ready(folder) as is_due:
        if is_due:
            shutil.copy(archive, folder)
            _run(folder, "dump", "--force", folder / "shipped.zip")
    return folder / "shipped.zip"


@contextmanager
def _unless_ready(folder):
    """Whether the folder has still to be filled, while other processes wait for it."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        locks.lock(lock, locks.LOCK_EX)
        yield not (folder / "ready").exists()
        (folder / "ready").touch()


def empty_archive(shipped):
    """As `setup --empty` left it. To copy it is far quicker than to migrate."""
    return shipped().parents[1] / "empty/vaza.sqlite3"


def migrate_once_to(shipped, migrations):
    """As `migrate_to`. Each set of migrations is really applied once, and then copied."""
    name = hashlib.sha256(repr(sorted(map(tuple, migrations))).encode()).hexdigest()
    file = shipped().parents[1] / f"migrated-{name[:12]}" / "vaza.sqlite3"
    connection.ensure_connection()
    with _unless_ready(file.parent) as is_due, closing(sqlite3.connect(file)) as kept:
        if is_due:
            migrate_to(migrations)
            connection.connection.backup(kept)
        else:
            kept.backup(connection.connection)


def _run(folder, *command, typed=""):
    done = run(folder, *command, typed=typed)
    assert done.returncode == 0, done.stderr


def fill_database(archive):
    """Replace all that the test database holds."""
    if connection.vendor != "sqlite":
        empty_database()
        restore(shipped_dump(archive))
        return
    connection.ensure_connection()
    with closing(sqlite3.connect(archive)) as source:
        source.backup(connection.connection)
    ContentType.objects.clear_cache()


def empty_database():
    call_command("flush", interactive=False, verbosity=0)
