"""An erasure reaches every file that Vaza keeps, or says what is left."""

import re
import sqlite3
from contextlib import closing

import psycopg
import pytest
from django.db import connection

from archive.operations.backups import back_up
from archive.publishing.releases.lifecycle import freeze
from games.models import Game, Variant, WitnessedGame
from sources.fieldwork.consent.withdrawals import withdraw
from sources.fieldwork.erasure.cleanup import sweep
from sources.models import Attachment, Informant, Transcript
from sources.models.consent import USES
from sources.records.roles import OPERATOR
from tests.archive.dumps.archives import SERVER
from tests.conftest import signed_in, staff
from tests.editing import add, delete, edit
from tests.fieldwork.making import file, informant, interview, passage
from tests.files.samples import wav
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db

TRACES = re.compile(b"xyzzy|plugh", re.I)


def fieldwork():
    person = informant("Xyzzy", *USES, consent="named")
    source = interview(person, note="Xyzzy dealt.")
    add(Transcript, source=source.key, original="Plugh, said Xyzzy.")
    file(source, wav()[:-5] + b"plugh")
    delete(Attachment, file(source, wav(pitch=200)[:-5] + b"plugh").key)
    variant = add(Variant, name="Testgame", game=add(Game, name="Testgame").key)
    seen = {"variant": variant.key, "passage": passage(source).key, "players": 2}
    add(WitnessedGame, title="Plugh", **seen)
    return person


def erase(client, person):
    """With the form as it comes."""
    path = f"/desk/informants/{person.key}/erase/"
    return text_of(client.post(path, form_of(client.get(path)) | {"confirmation": "erase"}))


def files_with_traces(archive):
    files = (path for path in archive.folder.rglob("*") if path.is_file())
    return {path.name for path in files if TRACES.search(path.read_bytes())}


@pytest.mark.slow
def test_nothing_is_left_in_the_data_folder(archive):
    person = fieldwork()
    release = freeze(1, "", "http://testserver/", OPERATOR)
    if not SERVER:
        back_up()
    withdraw(person, set(USES), OPERATOR)
    assert len(files_with_traces(archive)) >= 2
    assert "Their details are erased" in erase(signed_in(staff("editor")), person)
    assert files_with_traces(archive) == set()
    assert not TRACES.search(repr(archive.rows()).encode())
    release.refresh_from_db()
    assert (archive.files(), bool(release.pulled_at)) == ({}, True)


@pytest.mark.slow
def test_an_erasure_names_a_renamed_backup_and_leaves_it_to_the_operator(archive):
    (kept := archive.folder / "backups/before-upgrade.sqlite3.gz").parent.mkdir()
    kept.write_bytes(b"Xyzzy")
    assert kept.name in erase(signed_in(staff("editor")), informant("Xyzzy", *USES))
    kept.unlink()
    assert sweep() == []


@pytest.mark.slow
def test_an_erasure_that_a_reader_holds_up_says_so_until_it_is_finished(archive, monkeypatch):
    monkeypatch.setattr("sources.fieldwork.erasure.cleanup.SECONDS_FOR_READERS", 1)
    person, editor = fieldwork(), signed_in(staff("editor"))
    reader = (
        psycopg.connect(archive.url) if SERVER else sqlite3.connect(archive.folder / "vaza.sqlite3")
    )
    with closing(reader):
        reader.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if SERVER else "BEGIN")
        reader.execute("SELECT count(*) FROM sources_region").fetchall()
        page = erase(editor, person)
        assert "Their details are erased" not in page
        assert "Another program is reading the database" in page
        assert "Another program is reading the database" in text_of(editor.get("/desk/"))
    finished = text_of(editor.post("/desk/erasures/finish/", follow=True))
    assert ("The erasure is finished." in finished, "Another program" in finished) == (True, False)
    assert files_with_traces(archive) == set()


@pytest.mark.slow
def test_the_planner_s_statistics_keep_no_sample(archive):
    person = fieldwork()
    edit(Informant, person.key, description="Plugh.")
    add(Informant, name="Fulano Sicrano")
    add(Transcript, source=person.interviews.get().key, original="Plugh again.")
    statistics = "SELECT s::text FROM pg_stats AS s" if SERVER else "SELECT * FROM sqlite_stat1"
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
        # SQLite's are only counts.
        assert bool(TRACES.search(repr(cursor.execute(statistics).fetchall()).encode())) == bool(
            SERVER
        )
        erase(signed_in(staff("editor")), person)
        assert not TRACES.search(repr(cursor.execute(statistics).fetchall()).encode())
