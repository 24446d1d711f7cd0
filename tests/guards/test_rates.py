import subprocess
import sys
from ipaddress import ip_network

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from archive.models import Token
from archive.operations.limits import counters
from archive.operations.limits.quotas import LIMITS, Limit
from archive.operations.limits.throttling import KINDS
from tests.fieldwork.routes import routes
from tests.running import environment

pytestmark = pytest.mark.django_db

EVALUATE = "/api/v1/variants/nothing/evaluate/"
PROXY = "10.0.0.5"


def is_refused(peer, forwarded=""):
    return (
        Client(REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded).post(EVALUATE).status_code == 429
    )


def test_every_limited_route_exists():
    assert set(KINDS) <= {name for name, _ in routes()}


@pytest.mark.parametrize(
    ("kind", "method", "path", "accept"),
    [
        ("play", "POST", "/variants/nothing/play/", "*/*"),
        ("play", "POST", "/api/v1/variants/nothing/play/", "*/*"),
        ("lab", "GET", "/lab/choices/?variant=nothing", "*/*"),
        ("lab", "GET", "/api/v1/lab/quick/", "*/*"),
        ("dataset", "POST", "/data/cldf.zip", "*/*"),
        ("download", "GET", "/files/nothing.wav", "*/*"),
        ("download", "GET", "/files/nothing/copy.wav", "*/*"),
        ("download", "GET", "/passages/nothing/clip.m4a", "*/*"),
        ("export", "GET", "/api/v1/languages/?format=csv", "*/*"),
        ("export", "GET", "/api/v1/languages/", "text/*"),
        ("export", "GET", "/languages/?format=xlsx", "*/*"),
        ("write", "PATCH", "/api/v1/regions/perak/", "*/*"),
        ("write", "POST", "/desk/queue/", "*/*"),
    ],
)
def test_what_is_costly_is_refused_past_its_limit(client, settings, kind, method, path, accept):
    settings.LIMITS = {kind: 1}
    first, second = (client.generic(method, path, headers={"Accept": accept}) for _ in range(2))
    assert first.status_code != 429
    assert second.status_code == 429
    assert 0 < int(second["Retry-After"]) <= LIMITS[kind].seconds
    assert "too many" in (second.json()["detail"] if path.startswith("/api/") else second.text)


def test_a_client_may_go_on_after_the_time_that_it_was_told(client, settings, wait):
    settings.LIMITS = {"play": 2}
    client.post(EVALUATE)
    wait(45)
    assert client.post(EVALUATE).status_code == 404
    assert client.post(EVALUATE)["Retry-After"] == "15"
    wait(14)
    assert client.post(EVALUATE)["Retry-After"] == "1"
    wait(1)
    assert [client.post(EVALUATE).status_code for _ in range(3)] == [404, 404, 429]


def test_an_ordinary_read_is_not_counted(monkeypatch):
    monkeypatch.delattr(counters, "_run")
    visitor = Client(REMOTE_ADDR="192.0.2.1", headers={"Accept": "text/html,*/*;q=0.8"})
    for path in ("/games/", "/search/?q=kuda", "/api/v1/languages/"):
        assert visitor.get(path).status_code == 200


def test_counting_beside_sqlite_leaves_the_archives_database_alone():
    with CaptureQueriesContext(connection) as asked:
        assert counters.Tally("play", "192.0.2.1").add(60).used == 1
    assert bool(asked) == (connection.vendor != "sqlite")


@pytest.mark.standalone
def test_processes_beside_one_sqlite_file_lose_none_of_each_others_counts(tmp_path):
    counting = (
        "from archive.operations.limits.counters import Tally\nfor _ in range(200): print(%s)"
    )
    command = [sys.executable, "-c", counting % "Tally('play', '192.0.2.1').add(600).used"]
    place = environment(tmp_path, DJANGO_SETTINGS_MODULE="archive.settings")
    both = [subprocess.Popen(command, env=place, stdout=subprocess.PIPE) for _ in range(2)]
    assert max(int(used) for each in both for used in each.communicate()[0].split()) == 400


def test_loopback_is_free_unless_there_is_a_proxy_and_0_turns_a_limit_off(settings, monkeypatch):
    monkeypatch.setitem(LIMITS, "play", Limit(1, 60, "moves"))
    assert [is_refused("127.0.0.1") for _ in range(2)] == [False, False]
    assert [is_refused("192.0.2.1") for _ in range(2)] == [False, True]
    settings.PROXIES = [ip_network("127.0.0.1")]
    assert [is_refused("127.0.0.1") for _ in range(2)] == [False, True]
    settings.LIMITS = {"play": 0}
    assert not is_refused("192.0.2.1")


@pytest.mark.parametrize(
    ("first", "second", "is_one_client"),
    [
        ((PROXY, "192.0.2.1"), (PROXY, "192.0.2.2"), False),
        ((PROXY, "192.0.2.1"), (PROXY, "198.51.100.7, 192.0.2.1"), True),
        (("192.0.2.1", "198.51.100.7"), ("192.0.2.1", "198.51.100.8"), True),
        ((PROXY, "nonsense"), (PROXY, "other nonsense"), True),
        ((PROXY, "2001:db8:0:1::1"), (PROXY, "2001:db8:0:1:ffff::2"), True),
        ((PROXY, "2001:db8:0:1::1"), (PROXY, "2001:db8:0:2::1"), False),
        ((PROXY, "::ffff:192.0.2.1"), (PROXY, "192.0.2.1"), True),
    ],
)
def test_a_client_is_the_address_that_the_proxy_saw(settings, first, second, is_one_client):
    settings.LIMITS, settings.PROXIES = {"play": 1}, [ip_network("10.0.0.0/24")]
    assert not is_refused(*first)
    assert is_refused(*second) == is_one_client


def test_after_too_many_wrong_tokens_a_right_guess_is_not_told_apart(settings, editor):
    settings.LIMITS = {"token": 2}
    right = Token.issue(editor)

    def status(token, peer="192.0.2.1"):
        asking = Client(REMOTE_ADDR=peer, headers={"Authorization": f"Token {token}"})
        return asking.get("/api/v1/").status_code

    tried = [right, right, "wrong", right, "wrong", "wrong", right]
    assert [status(token) for token in tried] == [200, 200, 401, 200, 401, 429, 429]
    assert status(right, "192.0.2.2") == 200
