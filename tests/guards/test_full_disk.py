"""A full disk, as each layer reports it."""

import errno
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from unittest import mock

import psycopg
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile, TemporaryUploadedFile
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.test import Client

from archive.operations.limits import counters
from tests.guards.test_faults import raising

pytestmark = pytest.mark.django_db


def no_space(*args, **kwargs):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def sqlite_is_full():
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("PRAGMA max_page_count = 1")
        with pytest.raises(sqlite3.OperationalError) as full:
            database.execute("CREATE TABLE one (two)")
    return full.value


def from_django(cause):
    error = OperationalError(*cause.args)
    error.__cause__ = cause
    return error


@pytest.fixture
def visitor():
    return Client(raise_request_exception=False)


@pytest.fixture
def nothing_free(monkeypatch, tmp_path):
    usage = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)


def says_so(reply):
    return reply.status_code == 507 and "disk is full" in reply.text


@pytest.mark.parametrize("cause", [sqlite_is_full, psycopg.errors.DiskFull])
@pytest.mark.parametrize("path", ["/games/", "/api/v1/games/"])
def test_a_database_with_no_room_is_not_called_slow(visitor, cause, path):
    with raising(from_django(cause())):
        assert says_so(visitor.get(path))


def test_nor_is_one_that_fails_without_a_cause_while_the_disk_is_full(visitor, nothing_free):
    with raising(OperationalError("disk I/O error")):
        assert says_so(visitor.get("/games/"))
        assert visitor.get("/healthz").json()["detail"] == "The disk is full."


def test_a_sign_in_that_cannot_be_stored_says_why(visitor, editor):
    editor.set_password("a long password")
    editor.save()

    def full_for_sessions(execute, sql, *rest):
        if sql.startswith('UPDATE "django_session"'):
            raise from_django(sqlite_is_full())
        return execute(sql, *rest)

    with connection.execute_wrapper(full_for_sessions):
        typed = {"username": editor.username, "password": "a long password"}
        assert says_so(visitor.post("/admin/login/", typed))


def test_the_dataset_says_so_and_leaves_nothing(visitor, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr("csv.writer", no_space)
    assert says_so(visitor.get("/data/cldf.zip"))
    assert list(tmp_path.iterdir()) == []


def test_so_does_a_large_one_that_another_process_writes(visitor, monkeypatch, tmp_path):
    monkeypatch.setattr("csv.writer", no_space)
    with pytest.raises(CommandError, match="No space left") as failure:
        call_command("export", "cldf", tmp_path)
    child = mock.MagicMock(returncode=failure.value.returncode)
    child.__enter__.return_value, child.wait.return_value = child, child.returncode
    monkeypatch.setattr(
        "archive.publishing.cldf.download.start_command", lambda *args, **kwargs: child
    )
    monkeypatch.setattr("archive.publishing.cldf.download.MAX_CLAIMS_IN_PROCESS", 0)
    assert says_so(visitor.get("/data/cldf.zip"))


def test_an_upload_tells_its_script_and_leaves_nothing(
    visitor, editor, monkeypatch, settings, tmp_path
):
    settings.FILE_UPLOAD_TEMP_DIR = tmp_path
    monkeypatch.setattr(TemporaryUploadedFile, "write", no_space)
    visitor.force_login(editor)
    file = SimpleUploadedFile("long.wav", bytes(3_000_000))
    reply = visitor.post("/desk/interviews/new/", {"file": file}, HTTP_ACCEPT="application/json")
    assert says_so(reply)
    assert "disk is full" in reply.json()["faults"][0]
    assert list(tmp_path.iterdir()) == []


def test_playing_goes_on_and_is_still_limited(visitor, monkeypatch, settings):
    settings.LIMITS = {"play": 2}
    monkeypatch.setattr(counters, "_in_memory_until", 0, raising=False)
    monkeypatch.setattr(counters, "_file_in", mock.Mock(side_effect=sqlite_is_full()))

    def full_for_counts(execute, sql, *rest):
        if "archive_tally" in sql:
            raise from_django(psycopg.errors.DiskFull())
        return execute(sql, *rest)

    with connection.execute_wrapper(full_for_counts):
        path = "/api/v1/variants/manilha-macao/play/"
        replies = [visitor.post(path, {}, "application/json") for _ in range(3)]
    assert [each.status_code for each in replies] == [200, 200, 429]
