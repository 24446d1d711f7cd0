"""What the server makes of slow clients, streams, HEAD and headers, with no site behind it."""

import io
import json
import socket
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection, IncompleteRead

import pytest
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse, JsonResponse, StreamingHttpResponse

from archive.logs import LogFormatter
from archive.operations.server.adapter import THREADS
from tests.guards.toy_server import toy_server

#: More than the system's buffers hold.
LONG = bytes(20_000_000)


class EndlessFile(io.RawIOBase):
    def __init__(self):
        self.was_closed = threading.Event()

    def readinto(self, buffer):
        return len(buffer)

    def close(self):
        self.was_closed.set()


class Site:
    def __init__(self):
        self.files = []
        self.may_go_on, self.stream_ended = threading.Event(), threading.Event()

    def __call__(self, environ, start_response):
        start_response("200 OK", [])
        request = WSGIRequest(environ)
        match request.path:
            case "/file":
                self.files.append(EndlessFile())
                return environ["wsgi.file_wrapper"](self.files[-1])
            case "/whole-file":
                return environ["wsgi.file_wrapper"](io.BytesIO(LONG))
            case "/long":
                return [LONG]
            case "/stream":
                return StreamingHttpResponse(self.pieces())
            case "/broken":
                return StreamingHttpResponse(int(word) for word in ("1", "Alzira"))
            case "/page":
                return HttpResponse("A page.")
        return JsonResponse({"path": request.path, **request.GET.dict(), **request.headers})

    def pieces(self):
        try:
            yield "first"
            self.may_go_on.wait()
            while True:
                yield "more"
        finally:
            self.stream_ended.set()


@pytest.fixture
def application(django_db_blocker):
    """Closing a response makes Django look at its connections."""
    with django_db_blocker.unblock():
        yield Site()


@pytest.fixture
def port(application):
    with toy_server(application) as port:
        yield port


@pytest.fixture
def client(port):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        yield connection


def get(client, path, **headers):
    client.request("GET", path, headers=headers)
    return client.getresponse()


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET /page HTTP/1.1\r\nHost: loc",
        b"POST /page HTTP/1.1\r\nContent-Length: 100\r\nExpect: 100-continue\r\n\r\n",
        b"GET /long HTTP/1.1\r\n\r\n",
        b"GET /file HTTP/1.1\r\n\r\n",
    ],
    ids=["idle", "headers", "body", "page", "file"],
)
def test_clients_that_stall_hold_no_thread(port, client, sent):
    with ExitStack() as stack:
        for _ in range(THREADS + 1):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", port), 30))
            stalled.sendall(sent)
            if sent.endswith(b"\r\n\r\n"):
                assert stalled.recv(12) in (b"HTTP/1.1 100", b"HTTP/1.1 200")
        assert get(client, "/page").read() == b"A page."


def test_one_connection_carries_files_and_bodies_in_turn(client):
    for _ in range(2):
        assert get(client, "/whole-file").read() == LONG
        client.request("POST", "/page", bytes(1_500_000))
        assert client.getresponse().read() == b"A page."


def test_a_file_is_closed_when_its_reader_leaves(application, client):
    assert len(get(client, "/file").read(1_000_000)) == 1_000_000
    client.close()
    assert application.files[0].was_closed.wait(30)


def test_a_stream_is_sent_as_it_is_made_and_closed_when_its_reader_leaves(application, client):
    assert get(client, "/stream").read(5) == b"first"
    client.close()
    application.may_go_on.set()
    assert application.stream_ended.wait(30)


def test_a_stream_that_fails_is_cut_off_and_logged_without_its_words(client, caplog):
    caplog.handler.setFormatter(LogFormatter())
    with pytest.raises((IncompleteRead, ConnectionError)):
        get(client, "/broken?who=Alzira").read()
    assert "GET /broken failed" in caplog.text
    assert caplog.text.endswith("\nValueError\n")
    assert "who=" not in caplog.text


def test_head_reads_no_file_and_closes_it(application, client):
    client.request("HEAD", "/file")
    assert client.getresponse().status == 200
    assert application.files[0].was_closed.wait(30)


def test_the_address_reaches_django_as_it_was_meant(client):
    seen = json.load(get(client, "/caf%C3%A9/100%25?q=%E6%BE%B3"))
    assert (seen["path"], seen["q"]) == ("/café/100%", "澳")


def test_a_header_with_underscores_cannot_pass_for_the_proxys(client):
    headers = {"X-Forwarded-For": "192.0.2.1", "X_Forwarded_For": "192.0.2.2"}
    assert json.load(get(client, "/", **headers))["X-Forwarded-For"] == "192.0.2.1"
