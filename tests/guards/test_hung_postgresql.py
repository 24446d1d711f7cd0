"""A PostgreSQL behind a proxy of the test's own, which can stop forwarding.

It runs only when the tests do on PostgreSQL.
"""

import os
import select
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from unittest import mock
from urllib.parse import urlencode, urlsplit

import psycopg
import pytest
from django.core.signals import request_finished, request_started
from django.db import OperationalError, connection
from django.db.utils import ConnectionHandler

from archive import environment
from benchmarks.load.client import API, Client
from tests.running import serving

pytestmark = pytest.mark.django_db

WATCHDOG = "archive.database.postgresql.watchdog"


class Proxy:
    def __init__(self, info):
        self._host, self._port = info.host, info.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._peers, self._cut = {}, set()
        self._is_open, self.is_hung = True, False
        where = {"host": "127.0.0.1", "port": self._listener.getsockname()[1]}
        query = urlencode(where | {"user": info.user, "password": info.password})
        self.url = f"postgresql:///{info.dbname}?{query}"
        self._thread = threading.Thread(target=self._forward)
        self._thread.start()

    def cut_open_connections(self):
        self._cut |= set(self._peers)

    def close(self):
        self._is_open = False
        self._thread.join()
        for each in (self._listener, *self._peers):
            each.close()

    def _forward(self):
        while self._is_open:
            watched = [] if self.is_hung else [self._listener, *self._peers.keys() - self._cut]
            for each in select.select(watched, [], [], 0.02)[0]:
                if self.is_hung or each in self._cut:
                    continue
                if each is self._listener:
                    client, server = each.accept()[0], self._connect()
                    self._peers |= {client: server, server: client}
                elif each in self._peers:
                    self._pass_on(each)

    def _pass_on(self, sender):
        with suppress(OSError):
            if data := sender.recv(65536):
                self._peers[sender].sendall(data)
                return
        self._peers.pop(self._peers.pop(sender)).close()

    def _connect(self):
        if not self._host.startswith("/"):
            return socket.create_connection((self._host, self._port))
        server = socket.socket(socket.AF_UNIX)
        server.connect(f"{self._host}/.s.PGSQL.{self._port}")
        return server


@pytest.fixture
def proxy():
    connection.ensure_connection()
    with closing(Proxy(connection.connection.info)) as made:
        yield made


@pytest.fixture
def connect(proxy, tmp_path, monkeypatch):
    """Opens one of Django's connections through the proxy, which is probed early and often."""
    monkeypatch.setattr(f"{WATCHDOG}.SECONDS_BETWEEN_PROBES", 0.2)
    with mock.patch.dict(os.environ, DATABASE_URL=f"{proxy.url}&connect_timeout=2"):
        settings = environment.database(tmp_path)

    @contextmanager
    def opened():
        with closing(ConnectionHandler({"default": settings})["default"]) as database:
            database.ensure_connection()
            yield database

    return opened


@contextmanager
def in_a_request():
    # As the test client does, or Django would close the test's own connection.
    with mock.patch("django.db.connections.all", return_value=[]):
        request_started.send(None)
        try:
            yield
        finally:
            request_finished.send(None)


def value_of(database, query):
    with database.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]


@pytest.mark.slow
def test_the_site_answers_503_while_the_server_hangs_and_then_recovers(proxy, tmp_path):
    with serving(tmp_path, DATABASE_URL=proxy.url) as site, ThreadPoolExecutor(40) as pool:

        def statuses(paths):
            def ask(path):
                return Client([urlsplit(site).port], "").send("GET", path, None, 200, 503).status

            return set(pool.map(ask, paths))

        # Forty at once, so that every thread of the server has a connection open.
        paths = ["/healthz", "/games/", f"{API}/games/", "/regions/"] * 10
        assert statuses(paths) == {200}
        proxy.is_hung = True
        assert statuses(paths) == {503}
        proxy.is_hung = False
        assert any(time.sleep(0.2) or statuses(["/healthz"]) == {200} for _ in range(100))
        assert statuses(paths) == {200}


def test_a_commit_gives_up_too(proxy, connect):
    with connect() as database, in_a_request():
        database.set_autocommit(False)
        value_of(database, "SELECT 1")
        proxy.is_hung = True
        with pytest.raises(OperationalError, match="not answering"):
            database.commit()


def test_a_connection_that_alone_is_cut_off_is_given_up(proxy, connect):
    with connect() as database, in_a_request():
        proxy.cut_open_connections()
        with pytest.raises(OperationalError, match="stopped carrying data"):
            value_of(database, "SELECT 1")


def test_a_long_statement_in_a_request_finishes_even_if_the_server_pauses(proxy, connect):
    threading.Timer(1.5, setattr, [proxy, "is_hung", True]).start()
    threading.Timer(4.5, setattr, [proxy, "is_hung", False]).start()
    with connect() as database, in_a_request():
        assert value_of(database, "SELECT 7 FROM pg_sleep(2)") == 7


def test_a_command_outlasts_a_pause_but_does_not_wait_for_ever(proxy, connect, monkeypatch):
    with connect() as database:
        proxy.is_hung = True
        threading.Timer(3, setattr, [proxy, "is_hung", False]).start()
        assert value_of(database, "SELECT 7") == 7
        monkeypatch.setattr(f"{WATCHDOG}.SECONDS_OF_PATIENCE", 0.5)
        proxy.cut_open_connections()
        with pytest.raises(OperationalError):
            value_of(database, "SELECT 7")


def test_only_four_requests_go_on_waiting_for_a_lock(proxy, connect, monkeypatch):
    monkeypatch.setattr("archive.database.lock_queue.SECONDS_UNTIL_STALLED", 0.2)
    refused = threading.Semaphore(0)

    def wait_for_the_lock():
        with connect() as database:
            request_started.send(None)
            try:
                return value_of(database, "SELECT 'got' FROM pg_advisory_xact_lock(5)")
            except OperationalError:
                refused.release()
                return "refused"

    with ThreadPoolExecutor(6) as pool:
        with psycopg.connect(proxy.url) as holder:
            holder.execute("SELECT pg_advisory_xact_lock(5)")
            waiting = [pool.submit(wait_for_the_lock) for _ in range(6)]
            assert all(refused.acquire(timeout=30) for _ in range(2))
        assert sorted(each.result() for each in waiting) == ["got"] * 4 + ["refused"] * 2
