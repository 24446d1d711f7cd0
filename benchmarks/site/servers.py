"""Real servers on loopback, each with one connection that is kept open."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, RemoteDisconnected
from pathlib import Path
from time import perf_counter, sleep

from benchmarks import memory
from benchmarks.site.archives import ROOT

HOST = "127.0.0.1"
#: A first start may have to migrate, and make the search index again.
START_TIMEOUT = 600


class WrongResponseError(Exception):
    pass


@dataclass(frozen=True)
class Request:
    """A request, and the test that its response must pass for its time to count."""

    path: str
    is_valid: Callable[[str], bool] = bool
    body: str | None = None
    content_type: str = "application/x-www-form-urlencoded"
    headers: Mapping[str, str] = field(default_factory=dict)
    #: Without one, it is a POST if it has a body, or else a GET.
    method: str = ""


class Server:
    def __init__(self, pid: int, port: int) -> None:
        self._pid = pid
        self._connection = HTTPConnection(HOST, port, timeout=120)
        self.seconds_to_answer = 0.0

    def send(self, request: Request) -> tuple[str, float]:
        """The response, and the seconds until its last byte."""
        try:
            status, body, seconds = self._exchange(request)
        except (RemoteDisconnected, BrokenPipeError, ConnectionResetError):
            # A server closes a connection that has lain idle.
            self._connection.close()
            status, body, seconds = self._exchange(request)
        if status != 200 or not request.is_valid(body):
            raise WrongResponseError(f"{request.path} gave a {status}, and not what was expected.")
        return body, seconds

    def _exchange(self, request: Request) -> tuple[int, str, float]:
        headers = {"Content-Type": request.content_type} if request.body else {}
        method = request.method or ("POST" if request.body else "GET")
        began = perf_counter()
        self._connection.request(method, request.path, request.body, {**headers, **request.headers})
        response = self._connection.getresponse()
        body = response.read()
        seconds = perf_counter() - began
        return response.status, body.decode(), seconds

    def is_up(self, path: str) -> bool:
        try:
            self.send(Request(path))
        except ConnectionRefusedError:
            self._connection.close()
            return False
        return True

    def peak_megabytes(self) -> float | None:
        """Only Linux says."""
        with suppress(OSError):
            return memory.peak_megabytes(self._pid)
        return None


@contextmanager
def vaza(environment: dict[str, str]) -> Iterator[Server]:
    with _running(["manage.py", "serve"], environment, "/") as server:
        yield server


@contextmanager
def datasette(file: Path) -> Iterator[Server]:
    with _running(["-m", "datasette", "serve", str(file)], None, "/-/versions.json") as server:
        yield server


@contextmanager
def _running(command: list[str], environment: dict[str, str] | None, path: str) -> Iterator[Server]:
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryFile("w+") as log:
        began = perf_counter()
        process = subprocess.Popen(
            [sys.executable, *command, "--host", HOST, "--port", str(port)],
            cwd=ROOT,
            env=environment,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            server = Server(process.pid, port)
            while not server.is_up(path):
                if process.poll() is not None or perf_counter() - began > START_TIMEOUT:
                    log.seek(0)
                    sys.exit(f"{' '.join(command)} did not start:\n{log.read()}")
                sleep(0.02)
            server.seconds_to_answer = perf_counter() - began
            yield server
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()
