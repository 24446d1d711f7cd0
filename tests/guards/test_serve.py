"""A real `serve`: its port, its processes, and how it ends."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from archive.operations.server.port import reserved, wait_until_listening
from archive.operations.server.supervisor import default_processes
from benchmarks.memory import web_processes
from tests.running import free_port, server_process
from tests.shipped import empty_archive

pytestmark = [
    pytest.mark.standalone,
    pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc"),
]


@pytest.fixture
def folder(tmp_path, shipped):
    shutil.copy(empty_archive(shipped), tmp_path)
    return tmp_path


def exchange(port, method, path):
    with socket.create_connection(("127.0.0.1", port), 30) as line:
        line.sendall(f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n".encode())
        line.sendall(b"Connection: close\r\n\r\n")
        head, _, body = b"".join(iter(lambda: line.recv(65536), b"")).partition(b"\r\n\r\n")
    return head.decode().lower().splitlines(), body


@pytest.mark.parametrize(("cores", "processes"), [(1, 1), (3, 3), (32, 4)])
def test_there_is_a_web_process_for_each_core_up_to_four(monkeypatch, cores, processes):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: set(range(cores)))
    assert default_processes() == processes


def test_a_port_is_taken_even_before_its_server_listens():
    port = free_port()
    with reserved("localhost", port) as address:
        assert address == "127.0.0.1"
        with pytest.raises(OSError, match="in use"), reserved(address, port):
            pass


@pytest.mark.parametrize(
    ("ending", "processes", "status"),
    [
        (signal.SIGINT, 1, 0),
        (signal.SIGTERM, 2, 0),
        (signal.SIGHUP, 1, -1),
        (signal.SIGKILL, 2, -9),
    ],
)
def test_no_process_outlives_the_server(folder, ending, processes, status):
    port = free_port()
    with server_process(folder, port, processes=processes, stderr=subprocess.PIPE) as server:
        assert len(web_processes(server.pid)) == processes
        assert urlopen(f"http://127.0.0.1:{port}/healthz").status == 200
        with pytest.raises(OSError, match="in use"), reserved("127.0.0.1", port):
            pass
        server.send_signal(ending)
        # Every child shares these pipes, so they end only when the last has gone.
        assert server.communicate(timeout=60) == ("", "")
    assert server.returncode == status


def test_head_has_the_length_and_no_body_and_a_lost_process_is_replaced(folder):
    port = free_port()
    with server_process(folder, port, stderr=subprocess.PIPE) as server:
        for path in ("/variants/", "/api/v1/games/", "/static/archive/site.css", "/healthz"):
            head, body = exchange(port, "HEAD", path)
            assert (head[0], body) == ("http/1.1 200 ok", b"")
            assert f"content-length: {len(exchange(port, 'GET', path)[1])}" in head

        os.kill(*web_processes(server.pid), signal.SIGKILL)
        assert "Z ERROR Unexpected exit" in server.stderr.readline()
        wait_until_listening("127.0.0.1", port)
        assert exchange(port, "GET", "/healthz")[0][0] == "http/1.1 200 ok"
