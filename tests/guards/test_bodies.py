"""The limits on a body, in the real server but with no site behind it; and on nesting."""

import errno
import json
import shutil
import socket
from contextlib import closing
from http.client import HTTPConnection
from itertools import repeat

import pytest

from sources.records.untrusted.json_text import read_json
from tests.api.calling import Caller
from tests.guards.toy_server import toy_server

UPLOAD = "/desk/upload/sources.source/any/"


def count_bytes(environ, start_response):
    try:
        reply = b"%d" % len(environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])))
    except Exception as error:
        reply = type(error).__name__.encode()
    start_response("200 OK", [])
    return [reply * int(environ["QUERY_STRING"] or 1)]


@pytest.fixture(scope="module")
def port():
    with toy_server(count_bytes) as port:
        yield port


def post(port, path, body, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("POST", path, body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


def announce(port, path, size, cookie=""):
    """No body is sent, so a server that waited for it would never answer."""
    return post(port, path, None, **{"Content-Length": str(size), "Cookie": cookie})


def test_a_body_of_two_megabytes_is_refused_unread(port):
    assert post(port, "/api/v1/regions/", bytes(1_999_999)) == (200, "1999999")
    status, text = announce(port, "/api/v1/regions/", 2_000_000)
    assert (status, "too long" in json.loads(text)["detail"]) == (413, True)


def test_a_client_that_sends_it_all_the_same_still_reads_the_refusal(port):
    assert post(port, "/", bytes(30_000_000))[0] == 413


def test_one_that_never_stops_is_cut_off(port, monkeypatch):
    monkeypatch.setattr("archive.operations.server.adapter.SECONDS_TO_DRAIN", 0)
    with pytest.raises(ConnectionError):
        post(port, "/", repeat(bytes(1_000_000), 1000))


def test_a_long_body_that_does_not_announce_its_length_is_refused_too(port):
    with socket.create_connection(("127.0.0.1", port), timeout=30) as line:
        line.sendall(b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n")
        line.sendall(b"ffffff\r\n" + bytes(2_000_000))
        assert line.recv(100).startswith(b"HTTP/1.1 413")


def test_a_shorter_one_reaches_the_site_with_its_length(port):
    assert post(port, "/", iter([bytes(1_000_000), bytes(999_999)])) == (200, "1999999")


def test_a_body_whose_sender_falls_silent_never_reaches_the_site(port, monkeypatch):
    monkeypatch.setattr("archive.operations.server.request.SECONDS_OF_SILENCE", 0.01)
    assert announce(port, "/", 10) == (400, "")


def test_a_client_that_asks_leave_to_send_too_much_is_not_given_it(port):
    with socket.create_connection(("127.0.0.1", port), timeout=30) as line:
        line.sendall(b"POST / HTTP/1.1\r\nContent-Length: 3000000\r\nExpect: 100-continue\r\n\r\n")
        assert line.recv(100).startswith(b"HTTP/1.1 413")


@pytest.fixture
def full_disk(monkeypatch, tmp_path):
    def no_space(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    usage = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)
    monkeypatch.setattr("tempfile.TemporaryFile", no_space)


def test_a_body_that_the_disk_cannot_hold_reaches_the_site_as_an_error(port, full_disk):
    assert post(port, "/", bytes(1_900_000)) == (200, "DiskFullError")
    assert post(port, "/", iter([bytes(100_000)] * 15)) == (200, "DiskFullError")


def test_a_long_reply_needs_no_room_on_a_full_disk(port, full_disk):
    assert post(port, "/?3000000", b"") == (200, "0" * 3_000_000)


@pytest.mark.django_db
def test_only_someone_signed_in_may_send_a_file_and_only_to_the_desk(port, client, as_curator):
    assert "uploads" not in client.get("/desk/queue/").cookies
    cookie = f"uploads={as_curator.get('/desk/queue/').cookies['uploads'].value}"
    assert post(port, UPLOAD, bytes(3_000_000), Cookie=cookie) == (200, "3000000")
    assert announce(port, UPLOAD, 2_050_000_000, cookie)[0] == 413
    assert announce(port, "/admin/", 3_000_000, cookie)[0] == 413
    for false in ("", cookie.replace("allowed", "forged")):
        assert announce(port, UPLOAD, 3_000_000, false) == (
            413,
            "Sign in before you send a file.\n",
        )


@pytest.mark.django_db
def test_a_token_s_holder_may_send_a_long_file_to_the_api_with_its_cookie(port, curator):
    files = "/api/v1/files/"
    assert "uploads" not in Caller().get(files).cookies
    assert "with your token" in announce(port, files, 3_000_000)[1]
    given = Caller(curator).get(files).cookies["uploads"]
    cookie = f"uploads={given.value}"
    assert (given["path"], post(port, files, bytes(3_000_000), Cookie=cookie)[0]) == (files, 200)
    assert announce(port, "/api/v1/regions/", 3_000_000, cookie)[0] == 413


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_json_may_be_nested_twenty_deep(opening, closing):
    assert read_json(f"{opening * 20}1{closing * 20}")
    for depth in (21, 100_000):
        with pytest.raises(ValueError, match="nested more than 20 deep"):
            read_json(f"{opening * depth}1{closing * depth}")


@pytest.mark.django_db
@pytest.mark.parametrize(
    "form", [{"record": "x" * 1_000_000}, {f"field{n}": "" for n in range(1001)}], ids=len
)
def test_a_form_that_is_too_large_or_has_too_many_fields_gets_a_plain_400(client, form):
    page = client.post("/variants/manilha-macao/play/", form)
    assert (page.status_code, "too large" in page.text) == (400, True)
