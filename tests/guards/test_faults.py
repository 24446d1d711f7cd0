import re
import sqlite3
from contextlib import closing

import pytest
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder
from django.test import Client

from archive.database.outages import find_outage
from archive.logs import LogFormatter, path_to_log

pytestmark = pytest.mark.django_db


def raising(error):
    def run(*call):
        raise error

    return connection.execute_wrapper(run)


def locked():
    return raising(OperationalError("database is locked"))


@pytest.fixture
def visitor():
    return Client(raise_request_exception=False)


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(LogFormatter())
    return caplog


@pytest.mark.parametrize("is_signed_in", [False, True])
@pytest.mark.parametrize(("path", "kind"), [("/games/", "text/html"), ("/api/v1/games/", "json")])
def test_a_locked_database_is_a_503_that_says_when_to_try_again(
    visitor, curator, log, is_signed_in, path, kind
):
    if is_signed_in:
        visitor.force_login(curator)
    with locked():
        reply = visitor.get(path)
    assert (reply.status_code, reply["Retry-After"]) == (503, "60")
    assert kind in reply["Content-Type"]
    (line,) = log.text.splitlines()
    assert re.fullmatch(rf"[-\d]+T[:\d]+Z ERROR GET {path} 503 for 127.0.0.1: .* is locked", line)


@pytest.mark.parametrize("path", ["/method/", "/nowhere/", "/desk/", "/admin/", "/api/v1/"])
def test_so_it_is_where_only_a_template_or_a_middleware_asks_who_is_reading(visitor, curator, path):
    visitor.force_login(curator)
    with locked():
        reply = visitor.get(path, headers={"Authorization": "Token any"})
    assert reply.status_code == 503


def test_sql_that_is_wrong_is_no_outage():
    with closing(sqlite3.connect(":memory:")) as db, pytest.raises(sqlite3.OperationalError) as bad:
        db.execute("SELEKT")
    assert find_outage(bad.value) is None


def test_a_fault_is_a_plain_500_and_its_traceback_quotes_no_record(visitor, log):
    name = "Maria Hidden"
    with raising(ValueError(name)):
        page = visitor.get("/informants/maria-hidden/?q=maria")
        api = visitor.get("/api/v1/games/")
    assert (page.status_code, "Something went wrong" in page.text) == (500, True)
    assert (api.status_code, "has been logged" in api.json()["detail"]) == (500, True)
    assert "ERROR GET /informants/*/ 500" in log.text
    assert re.search(r"Traceback.*test_faults.py.*\nValueError\n", log.text, re.S)
    assert "maria" not in log.text.lower()


@pytest.mark.parametrize(
    ("path", "logged"),
    [
        ("/variants/solo-macao/play/", "/variants/solo-macao/play/"),
        ("/desk/informants/maria/consent/", "/desk/informants/*/consent/"),
        ("/desk/records/sources.informant/maria/", "/desk/records/sources.informant/*/"),
        ("/files/maria.wav", "/files/*.wav"),
        ("/informants/maria", "/informants/*"),
        ("/admin/maria/", "/admin/*"),
        ("/a\nb", "/a%0Ab"),
    ],
)
def test_a_logged_path_has_no_slug_that_could_be_a_name(path, logged):
    assert path_to_log(path) == logged


def test_a_forged_form_and_a_strange_host_get_plain_pages_and_a_line_each(log):
    forged = Client(enforce_csrf_checks=True).post("/admin/login/")
    assert (forged.status_code, "The form is out of date" in forged.text) == (403, True)
    strange = Client().get("/", headers={"Host": "other.example"})
    assert (strange.status_code, "does not answer to" in strange.text) == (400, True)
    assert log.messages == [
        "POST /admin/login/ 403 for 127.0.0.1: CSRF cookie not set.",
        "GET / 400 for 127.0.0.1: DisallowedHost",
    ]


def health(client):
    reply = client.get("/healthz", headers={"Host": "10.0.0.9:8000"})
    return reply.status_code, *reply.json().values()


def test_health_answers_a_load_balancer_on_plain_http_by_any_name(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert health(client) == (200, "ok", "ok")


def test_health_tells_what_is_wrong(client, settings, tmp_path):
    with locked():
        assert health(client) == (503, "out of reach", "ok")
    migrations = MigrationRecorder(connection)
    migrations.record_unapplied("archive", "0001_initial")
    assert health(client) == (503, "not migrated", "ok")
    migrations.record_applied("archive", "0001_initial")
    settings.DATA_DIR = tmp_path / "unmounted"
    assert health(client) == (503, "ok", "cannot be written")
    migrations.record_applied("archive", "9999_later")
    assert health(client)[1] == "migrated by a newer version"
