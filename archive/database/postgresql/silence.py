"""Calling a listener while psycopg waits for a silent server.

Neither `statement_timeout` nor TCP's keepalives can notice a hung server: the server enforces the
first, and its kernel answers the second.
"""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import TypeVar

import psycopg
from psycopg.abc import PQGen

T = TypeVar("T")
#: Called about ten times a second with the seconds of silence so far. It raises to stop waiting.
Listener = Callable[[float], None]


def on_silence(
    connection: psycopg.Connection, listen: Callable[[], AbstractContextManager[Listener]]
) -> None:
    """Wrap `Connection.wait`, through which every query, commit and fetch passes."""
    wait = connection.wait

    def watched(exchange: PQGen[T]) -> PQGen[T]:
        with ExitStack() as stack:
            listener, last_heard = None, time.monotonic()
            try:
                wanted = next(exchange)
                while True:
                    if ready := (yield wanted):
                        last_heard = time.monotonic()
                    else:
                        listener = listener or stack.enter_context(listen())
                        listener(time.monotonic() - last_heard)
                    wanted = exchange.send(ready)
            except StopIteration as finished:
                result: T = finished.value
                return result

    def wait_or_close(exchange: PQGen[T], *args: float, **kwargs: float) -> T:
        try:
            return wait(watched(exchange), *args, **kwargs)
        except GaveUpError:
            connection.close()
            raise

    connection.wait = wait_or_close  # type: ignore[method-assign, assignment]


class GaveUpError(psycopg.OperationalError):
    """A wait was abandoned. The response may still arrive, so the connection cannot be reused."""
