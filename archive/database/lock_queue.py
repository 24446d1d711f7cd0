"""Limiting how many of a process's threads wait for a database lock."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

#: Half of a web process's threads. The others are kept for reading.
MAX_WAITING = 4
#: Any number may wait while the queue moves at least this often.
SECONDS_UNTIL_STALLED = 3


class Place:
    """One request's place in the queue."""


class LockQueue:
    def __init__(self) -> None:
        self._mutex = threading.Lock()
        self._places: list[Place] = []
        self._last_moved = 0.0

    @contextmanager
    def joined(self) -> Iterator[Place]:
        """Join the queue. A normal exit from the block means that the lock was acquired."""
        place = Place()
        with self._mutex:
            if not self._places:
                self._last_moved = time.monotonic()
            self._places.append(place)
        try:
            yield place
            self._last_moved = time.monotonic()
        finally:
            with self._mutex:
                self._places.remove(place)

    def must_leave(self, place: Place) -> bool:
        with self._mutex:
            is_stalled = time.monotonic() - self._last_moved > SECONDS_UNTIL_STALLED
            return is_stalled and self._places.index(place) >= MAX_WAITING
