"""A PostgreSQL server's health, as tracked by all the threads of this process."""

import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from enum import Enum, auto
from typing import Any

import psycopg
from psycopg.errors import ConnectionTimeout

from archive.database.postgresql.silence import GaveUpError, on_silence

SECONDS_BETWEEN_ATTEMPTS = 2
SECONDS_FOR_A_PROBE = 3
NOT_ANSWERING = "PostgreSQL is not answering"


class Backend(Enum):
    """The state of the server process behind one connection."""

    WORKING = auto()
    WAITING_FOR_A_LOCK = auto()
    #: The backend is gone, or is waiting for the client while the client waits for it.
    CUT_OFF = auto()
    SERVER_HUNG = auto()
    UNKNOWN = auto()


class Server:
    def __init__(self, parameters: dict[str, Any]) -> None:
        self._parameters: dict[str, Any] = parameters | {"autocommit": True}
        self._attempt = threading.Lock()
        self._next_attempt = 0.0
        self.is_hung = False

    @contextmanager
    def circuit_breaker(self) -> Iterator[None]:
        """While the server is hung, one thread at a time tries it, and the others fail at once."""
        is_trial = self.is_hung
        if is_trial and (
            time.monotonic() < self._next_attempt or not self._attempt.acquire(blocking=False)
        ):
            raise psycopg.OperationalError(NOT_ANSWERING)
        try:
            yield
        except (ConnectionTimeout, GaveUpError):
            self._next_attempt = time.monotonic() + SECONDS_BETWEEN_ATTEMPTS
            self.is_hung = True
            raise
        else:
            self.is_hung = False
        finally:
            if is_trial:
                self._attempt.release()

    def probe(self, pid: int) -> Backend:
        """Look up the state of the backend with this process id, over a new connection."""
        try:
            with self.circuit_breaker(), closing(psycopg.connect(**self._parameters)) as probe:
                on_silence(probe, lambda: nullcontext(_time_out))
                return _state_of(pid, probe)
        except psycopg.Error:
            # A refusal, such as "too many clients", comes from a server that is alive.
            return Backend.SERVER_HUNG if self.is_hung else Backend.UNKNOWN


def _state_of(pid: int, probe: psycopg.Connection) -> Backend:
    query = "SELECT pid, wait_event_type FROM pg_stat_activity WHERE pid IN (%s, pg_backend_pid())"
    waits: dict[int, str | None] = dict(probe.execute(query, [pid]).fetchall())
    if probe.info.backend_pid not in waits:
        # A pooler gives out process ids of its own.
        return Backend.UNKNOWN
    if pid not in waits or waits[pid] == "Client":
        return Backend.CUT_OFF
    return Backend.WAITING_FOR_A_LOCK if waits[pid] == "Lock" else Backend.WORKING


def _time_out(seconds: float) -> None:
    if seconds > SECONDS_FOR_A_PROBE:
        raise GaveUpError(NOT_ANSWERING)


_servers: dict[str, Server] = {}


def server_at(parameters: dict[str, Any]) -> Server:
    key = str(sorted(item for item in parameters.items() if isinstance(item[1], str | int)))
    return _servers.setdefault(key, Server(parameters))
