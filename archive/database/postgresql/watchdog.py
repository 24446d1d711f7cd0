"""Deciding whether to keep waiting for a statement. A running statement has no time limit."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar

import psycopg
from django.core.signals import request_finished, request_started
from django.dispatch import receiver

from archive.database.lock_queue import LockQueue, Place
from archive.database.postgresql.server import NOT_ANSWERING, SECONDS_FOR_A_PROBE, Backend, Server
from archive.database.postgresql.silence import GaveUpError, Listener

SECONDS_BETWEEN_PROBES = 2
#: How long a command, a worker or a statement that is known to be long waits for a hung server.
SECONDS_OF_PATIENCE = 60

_in_request = ContextVar("in_request", default=False)
_lock_queue = LockQueue()


# Signals, since middleware would miss the queries of a streamed response.
@receiver(request_started)
def _request_started(**kwargs: object) -> None:
    _in_request.set(True)


@receiver(request_finished)
def _request_finished(**kwargs: object) -> None:
    _in_request.set(False)


@contextmanager
def watchdog(connection: psycopg.Connection, server: Server) -> Iterator[Listener]:
    with ExitStack() as stack:
        yield _Watchdog(connection, server, stack)


class _Watchdog:
    def __init__(self, connection: psycopg.Connection, server: Server, stack: ExitStack) -> None:
        self._connection, self._server, self._stack = connection, server, stack
        self._is_patient = not _in_request.get()
        self._state = Backend.UNKNOWN
        self._last_alive = time.monotonic()
        self._last_probe = 0.0
        self._place: Place | None = None

    def __call__(self, silent_for: float) -> None:
        now = time.monotonic()
        # A probe is acted on at the next call, since the response may have arrived while it ran.
        if now - silent_for < self._last_probe:
            self._act(min(silent_for, now - self._last_alive))
        is_due = silent_for > SECONDS_BETWEEN_PROBES or self._server.is_hung
        if is_due and now - self._last_probe > SECONDS_BETWEEN_PROBES:
            self._state = self._server.probe(self._connection.info.backend_pid)
            self._last_probe = time.monotonic()
            if self._state not in (Backend.SERVER_HUNG, Backend.CUT_OFF):
                self._last_alive = self._last_probe

    def _act(self, unresponsive_for: float) -> None:
        if self._state is Backend.WORKING:
            self._is_patient = True
        elif self._state is Backend.WAITING_FOR_A_LOCK and not self._is_patient:
            self._wait_for_lock()
        elif not self._is_patient or unresponsive_for > SECONDS_OF_PATIENCE:
            if self._state is Backend.SERVER_HUNG:
                raise GaveUpError(NOT_ANSWERING)
            if self._state is Backend.CUT_OFF:
                raise GaveUpError("the connection to PostgreSQL has stopped carrying data")

    def _wait_for_lock(self) -> None:
        self._place = self._place or self._stack.enter_context(_lock_queue.joined())
        if _lock_queue.must_leave(self._place):
            with suppress(psycopg.Error):
                # Otherwise the statement would still run once it got the lock.
                self._connection.cancel_safe(timeout=SECONDS_FOR_A_PROBE)
            raise GaveUpError("too many requests are waiting for a lock")
