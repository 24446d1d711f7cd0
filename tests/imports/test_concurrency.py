"""Imports in real processes, with others at work on the same database."""

import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import pytest

from tests.archive.dumps.conftest import blanks, new_archive  # noqa: F401
from tests.imports.files import HEADER, ris
from tests.running import MANAGE, environment, run
from tests.shipped import empty_archive

WORKS = ris("TI Naipes", "AU Cruz, Ana", "PY 1950") + ris("TI Cartas", "AU Lee, Mei", "PY 1951")
WORDS = f"{HEADER}\nzap,,A sweep.,old-book,9\nkot,,A second sense.,old-book,10\n"
pytestmark = pytest.mark.slow

IMPORTS = """
import sys
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from games.models import Sense, Term
from sources.models import Informant, Person, Source
from sources.records.changes.apply import record_changed
from sources.records.roles import give_role
from tests.editing import add, delete, edit
"""
SEED = """
add(Source, title="Old book", slug="old-book")
add(Person, family="Cruz", given="Ana", slug="ana-cruz")
add(Sense, term=add(Term, headword="kot", slug="kot").key, definition="Every trick.")
give_role(User.objects.create_user("editor", is_staff=True), "editor")
"""
#: Stops the import after its first change, until a line comes on standard input.
PAUSE = """
def pause(**signal):
    record_changed.disconnect(pause)
    print("under way", flush=True)
    sys.stdin.readline()
record_changed.connect(pause)
"""
COMMAND = "call_command({command!r}, {file!r})"
PAGE = """
client = Client(SERVER_NAME="localhost")
client.force_login(User.objects.get())
page = "/desk/import/references/"
print(client.post(client.post(page, {{"file": open({file!r})}}).url).getvalue().decode())
"""
#: A write that fails unless the lock is free.
IMPATIENT = 'connection.cursor().execute("PRAGMA busy_timeout = 50")\n'


class Archive:
    """Without the `url` of a PostgreSQL database, it is the SQLite file in `folder`."""

    def __init__(self, folder, url=""):
        self.folder, self.url = folder, url

    def run(self, code):
        done = run(self.folder, "shell", "-v0", "-c", IMPORTS + code, DATABASE_URL=self.url)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def file(self, text):
        (self.folder / "file").write_text(text, encoding="utf-8")
        return str(self.folder / "file")

    @contextmanager
    def importing(self, text, command="import_sources", way=COMMAND, before=""):
        """The import is under way throughout the block, and ends after it."""
        code = IMPORTS + before + PAUSE + way.format(command=command, file=self.file(text))
        pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
        with subprocess.Popen(
            [*MANAGE, "shell", "-v0", "-c", code],
            env=environment(self.folder, DATABASE_URL=self.url),
            stderr=subprocess.STDOUT,
            text=True,
            **pipes,
        ) as process:
            assert process.stdout.readline() == "under way\n", process.stdout.read()
            yield process
            process.output, _ = process.communicate("\n")

    def column(self, query):
        with closing(sqlite3.connect(self.folder / "vaza.sqlite3")) as database:
            return sorted(value for (value,) in database.execute(query))

    def found(self, word):
        return self.column(f"SELECT names FROM archive_search_words('{word}')")

    @property
    def titles(self):
        return self.column("SELECT title FROM sources_source")

    @property
    def contents(self):
        tables = self.column("SELECT name FROM sqlite_master WHERE type = 'table'")
        with closing(sqlite3.connect(self.folder / "vaza.sqlite3")) as database:
            return {name: database.execute(f'SELECT * FROM "{name}"').fetchall() for name in tables}


@pytest.fixture(scope="module")
def seeded(shipped, tmp_path_factory):
    folder = tmp_path_factory.mktemp("seeded")
    shutil.copy(empty_archive(shipped), folder)
    Archive(folder).run(SEED)
    return folder


@pytest.fixture
def archive(seeded, tmp_path):
    return Archive(shutil.copytree(seeded, tmp_path / "archive"))


@pytest.mark.parametrize("way", [COMMAND, PAGE], ids=["command", "page"])
def test_others_sign_in_and_edit_during_an_import_and_nothing_is_lost(archive, way):
    with archive.importing(WORKS, way=way) as process:
        archive.run(
            IMPATIENT + "Client().force_login(User.objects.get())\n"
            'edit(Source, "old-book", title="Retitled")\n'
            'add(Source, title="By hand")'
        )
        assert archive.titles == ["By hand", "Retitled"]
    assert process.returncode == 0, process.output
    assert "again" not in process.output
    assert archive.titles == ["By hand", "Cartas", "Naipes", "Retitled"]
    versions = "SELECT json_extract(document, '$.title') FROM sources_revision"
    versions += " WHERE kind = 'sources.source'"
    assert archive.column(versions) == ["By hand", "Cartas", "Naipes", "Old book", "Retitled"]
    assert [len(archive.found(word)) for word in ("naipes", "retitled", "hand")] == [1, 1, 1]
    assert archive.column("SELECT count(*) FROM pragma_foreign_key_check") == [0]


def test_an_import_that_is_killed_leaves_no_trace_and_does_not_block_the_next(archive):
    before, files = archive.contents, set(archive.folder.iterdir())
    with archive.importing(WORKS) as process:
        process.kill()
    assert archive.contents == before
    left = {path.name for path in set(archive.folder.iterdir()) - files}
    assert left <= {"file", "import.lock", "vaza.sqlite3-wal", "vaza.sqlite3-shm"}
    assert run(archive.folder, "import_sources", archive.file(WORKS)).returncode == 0
    assert archive.titles == ["Cartas", "Naipes", "Old book"]


def test_an_import_that_dies_while_writing_to_the_archive_leaves_no_trace(archive):
    """It dies with every row written, just before the commit."""
    before = archive.contents
    dying = """
import os
from django.db.backends.sqlite3.base import DatabaseWrapper
commit = DatabaseWrapper.commit
def die(self):
    if "live" in [name for _, name, _ in self.connection.execute("PRAGMA database_list")]:
        print(self.connection.execute("SELECT count(*) FROM live.sources_source").fetchall())
        sys.stdout.flush()
        os._exit(9)
    commit(self)
DatabaseWrapper.commit = die
"""
    with archive.importing(WORKS, before=dying) as process:
        pass
    assert (process.returncode, process.output) == (9, "[(3,)]\n")
    assert archive.contents == before


def test_a_second_import_waits_or_is_refused_and_makes_no_duplicates(archive):
    command = [*MANAGE, "import_sources", archive.file(WORKS)]
    with archive.importing(WORKS):
        second = subprocess.Popen(command, env=environment(archive.folder), stdout=subprocess.PIPE)
        unwilling = "from sources.desk.imports import views\nviews.WAIT_SECONDS = 0"
        page = archive.run(unwilling + PAGE.format(file=command[-1]))
        assert "Another import is running" in page
    assert b"0 new, 2 duplicate" in second.communicate()[0]
    assert archive.titles == ["Cartas", "Naipes", "Old book"]


def test_an_edit_to_a_record_that_the_import_adds_to_is_kept_beside_the_addition(archive):
    words = f"{HEADER},spellings\nkot,,Every trick.,old-book,9,coat\n"
    with archive.importing(words, "import_terms") as process:
        archive.run(IMPATIENT + 'edit(Term, "kot", spellings=[{"form": "kote"}])')
    assert "Starting again" in process.output
    assert archive.column("SELECT form FROM games_spelling") == ["coat", "kote"]
    assert archive.column("SELECT version FROM games_term") == [3]


def test_a_person_deleted_during_an_import_leaves_no_broken_link(archive):
    with archive.importing(WORKS):
        archive.run(IMPATIENT + 'delete(Person, "ana-cruz")')
    assert archive.column("SELECT slug FROM sources_person") == ["ana-cruz-2", "mei-lee"]
    assert archive.column("SELECT count(*) FROM pragma_foreign_key_check") == [0]


def test_a_slug_taken_during_an_import_is_given_up(archive):
    with archive.importing(WORDS, "import_terms"):
        archive.run(IMPATIENT + 'add(Term, headword="Other", slug="zap")')
    terms = archive.column("SELECT headword || ' ' || slug FROM games_term")
    assert terms == ["Other zap", "kot kot", "zap zap-2"]


def test_a_citation_label_taken_during_an_import_is_given_up(archive):
    with archive.importing(WORKS):
        archive.run(IMPATIENT + 'add(Source, title="By hand", citation_label="Lee 1951")')
    labels = archive.column("SELECT citation_label FROM sources_source")
    assert labels == ["", "Cruz 1950", "Lee 1951", "Lee 1951b"]


def test_passages_of_a_source_withdrawn_during_an_import_are_not_indexed(archive):
    with archive.importing(WORDS, "import_terms"):
        archive.run(IMPATIENT + 'edit(Source, "old-book", status="draft")')
    assert archive.column("SELECT count(*) FROM sources_passage") == [2]
    assert "passages" not in archive.column("SELECT kind FROM archive_searchentry")


def test_receivers_work_on_imported_records_with_the_informants_of_the_moment(archive):
    """This one rewrites a column, and keeps what was typed in a table that the importer lacks."""
    archive.run(
        'connection.cursor().execute("CREATE TABLE typed (kind, key, title, '
        'PRIMARY KEY (kind, key))")'
    )
    receiver = """
def keep(record, **signal):
    row = [record.label(), record.key, record.title]
    connection.cursor().execute("INSERT INTO typed VALUES (%s, %s, %s)", row)
    title = f"{record.title}, {Informant.objects.count()}"
    Source.objects.filter(pk=record.pk).update(title=title)
    transaction.on_commit(lambda: print("committed", Source.objects.filter(title=title).count()))
record_changed.connect(keep, Source)
"""
    with archive.importing(WORKS, before=receiver) as process:
        archive.run(IMPATIENT + 'add(Informant, name="Rosa Pereira")')
    assert archive.titles == ["Cartas, 1", "Naipes, 1", "Old book"]
    assert archive.column("SELECT title FROM typed") == ["Cartas", "Naipes"]
    assert process.output.count("committed") == process.output.count("committed 1") == 2


def test_an_import_that_is_overtaken_every_time_gives_up_and_changes_nothing(archive):
    overtaking = """
from concurrent.futures import ThreadPoolExecutor
def overtake(**signal):
    ThreadPoolExecutor().submit(add, Informant, name="Rosa Pereira").result()
record_changed.connect(overtake, Person)
"""
    with archive.importing(WORKS, before=overtaking) as process:
        pass
    assert "begun 5 times" in process.output
    assert archive.titles == ["Old book"]


@pytest.mark.django_db
def test_on_either_database_others_edit_and_a_change_of_fieldwork_begins_it_again(new_archive):  # noqa: F811
    made = new_archive()
    archive = Archive(made.folder, made.url)
    titles = 'print(*Source.objects.order_by("title").values_list("title", flat=True))'
    with archive.importing(WORKS) as process:
        edits = 'add(Informant, name="Rosa Pereira")\nadd(Source, title="Baralho")\n'
        assert archive.run(edits + titles) == "Baralho\n"
    assert (process.returncode, process.output.count("Starting again")) == (0, 1), process.output
    assert archive.run(titles) == "Baralho Cartas Naipes\n"
