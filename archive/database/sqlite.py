"""Waiting for SQLite's write lock in short steps, so that a queued request can give up early."""

import re
import sqlite3
import time
from collections.abc import Callable

from django.core.exceptions import MiddlewareNotUsed
from django.db import OperationalError, connection
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from archive.database.lock_queue import LockQueue
from archive.middleware import GetResponse

STEP_MILLISECONDS = 50
_TAKES_THE_LOCK = re.compile(r"\s*(BEGIN IMMEDIATE|INSERT|UPDATE|DELETE)\b")
_queue = LockQueue()


def limit_waiting_writers(get_response: GetResponse) -> GetResponse:
    if connection.vendor != "sqlite":
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        with connection.execute_wrapper(_queue_for_the_lock):
            return get_response(request)

    return middleware


def _queue_for_the_lock(
    execute: Callable[..., object], sql: str, params: object, many: bool, context: object
) -> object:
    database: sqlite3.Connection = connection.connection
    # Only a single statement that begins a transaction is safe to retry.
    if many or database.in_transaction or not _TAKES_THE_LOCK.match(sql):
        return execute(sql, params, many, context)
    (milliseconds,) = database.execute("PRAGMA busy_timeout").fetchone()
    deadline = time.monotonic() + milliseconds / 1000
    database.execute(f"PRAGMA busy_timeout = {STEP_MILLISECONDS}")
    try:
        with _queue.joined() as place:
            while True:
                try:
                    return execute(sql, params, many, context)
                except OperationalError as error:
                    code = getattr(error.__cause__, "sqlite_errorname", "")
                    can_wait = code.startswith("SQLITE_BUSY") and time.monotonic() < deadline
                    if not can_wait or _queue.must_leave(place):
                        raise
    finally:
        database.execute(f"PRAGMA busy_timeout = {milliseconds}")
