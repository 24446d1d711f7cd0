"""Two web processes and two workers on one PostgreSQL, which is stopped and started under them.

It runs only when the tests do on PostgreSQL, since it starts from a copy of their database.
"""

import subprocess
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg
import pytest
from django.db import connection
from psycopg.conninfo import make_conninfo

from benchmarks.load.client import API, Client
from benchmarks.load.cluster import private_cluster, programs
from tests.running import MANAGE, environment, run, serving

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.skipif(not programs(), reason="PostgreSQL's server is not installed here"),
]

PLAY = f"{API}/variants/manilha-macao/play/"
INFORMANT = "informants/alzira-rocha/"
WORKERS = {"worker-1", "worker-2"}


def copy_the_test_database(cluster):
    info = connection.connection.info
    ours = make_conninfo(
        host=info.host, port=info.port, dbname=info.dbname, user=info.user, password=info.password
    )
    dumping = [cluster.programs / "pg_dump", "--no-owner", "--no-privileges", ours]
    loading = [cluster.programs / "psql", "-X", "-1", "-v", "ON_ERROR_STOP=1", cluster.url]
    subprocess.run(loading, input=subprocess.check_output(dumping), capture_output=True, check=True)


@pytest.fixture
def site(tmp_path):
    with ExitStack() as stack:
        cluster = stack.enter_context(private_cluster())
        copy_the_test_database(cluster)
        shared = {
            "DATABASE_URL": cluster.url,
            "VAZA_PROXY": "127.0.0.1",
            "VAZA_LIMITS": "dataset=3",
        }
        for name in WORKERS:
            place = environment(tmp_path, PGAPPNAME=name, **shared)
            worker = stack.enter_context(subprocess.Popen([*MANAGE, "worker"], env=place))
            stack.callback(worker.kill)
        added = run(tmp_path, "add_user", "ed", "--role", "editor", "--token", **shared)
        ports = [urlsplit(stack.enter_context(serving(tmp_path, **shared))).port for _ in range(2)]
        yield cluster, ports, added.stdout.split()[-1]


def eventually(is_so):
    for _ in range(600):
        if is_so():
            return
        time.sleep(0.2)
    pytest.fail(f"{is_so.__name__} never came true")


def a_game_goes_on_at_the_other(one, other):
    begun = one.send("POST", PLAY, {"seed": 7, "bots": "random"}, 200).json()
    card = begun["legal"][0]
    move = begun["record"] | {"moves": [*begun["record"]["moves"], card], "bots": "random"}
    there = other.send("POST", PLAY, move, 200).json()
    assert set(begun["hands"][0]) - set(there["hands"][0]) == {card}
    assert there == one.send("POST", PLAY, move, 200).json()


def an_edit_shows_on_both(editor, visitors, note):
    assert not any(note in each.get("/regions/perak/").text for each in visitors)
    editor.send("PATCH", f"{API}/regions/perak/", {"note": note}, 200, etag="*")
    assert all(note in each.get("/regions/perak/").text for each in visitors)


def a_withdrawn_consent_shows_on_both(editor, visitors):
    pages = (
        "/informants/",
        f"{API}/informants/",
        f"{API}/search/?q=rocha",
        "/variants/manilha-macao/",
    )

    def named():
        return {"Alzira" in each.get(page).text for each in visitors for page in pages}

    assert named() == {True}
    editor.send("PATCH", f"{API}/{INFORMANT}", {"consent": "withheld"}, 200, etag="*")
    assert named() == {False}


def a_limit_holds_across_both(ports):
    taking_turns, another = Client(ports, "192.0.2.7"), Client(ports, "192.0.2.8")
    for client, status in [*[(taking_turns, 403)] * 3, *[(taking_turns, 429)] * 2, (another, 403)]:
        client.send("POST", "/data/cldf.zip", {}, status)


def both_answer_503(visitors):
    for each in visitors:
        for path in ("/variants/", f"{API}/games/"):
            assert each.send("GET", path, None, 503).headers["Retry-After"] == "60"
        each.send("POST", PLAY, {}, 503)
        assert each.send("GET", "/healthz", None, 503).json()["database"] == "out of reach"


def both_workers_are_connected(cluster):
    def connected():
        rows = database.execute("SELECT application_name FROM pg_stat_activity")
        return {name for (name,) in rows} >= WORKERS

    with psycopg.connect(cluster.url, autocommit=True) as database:
        eventually(connected)


def a_job_begun_on_one_finishes_on_the_other(editor, other):
    asked = {"variant": "manilha-macao", "against": "manila-malacca", "count": 20}
    job = urlsplit(editor.send("POST", f"{API}/lab/experiments/", asked, 202).json()["url"]).path
    eventually(lambda: other.get(job).json()["state"] != "running")
    assert other.get(job).json()["state"] == "finished"


def test_they_act_as_one_site_and_outlive_a_restart_of_the_database(site):
    cluster, ports, token = site
    one, other = visitors = [Client([port], "192.0.2.1") for port in ports]
    editor = Client(ports[:1], "192.0.2.2", token)
    a_game_goes_on_at_the_other(one, other)
    an_edit_shows_on_both(editor, visitors, "Written before the restart.")
    a_withdrawn_consent_shows_on_both(editor, visitors)
    a_limit_holds_across_both(ports)
    both_workers_are_connected(cluster)

    cluster.stop()
    both_answer_503(visitors)
    cluster.start()

    # Each of a server's eight threads had a connection of its own.
    for each in visitors * 9:
        assert each.get("/healthz").json() == {"database": "ok", "data_folder": "ok"}
    an_edit_shows_on_both(editor, visitors, "Written after it.")
    both_workers_are_connected(cluster)
    a_job_begun_on_one_finishes_on_the_other(editor, other)
