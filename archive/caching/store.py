"""A per-process response store, bounded in bytes. Django's own caches only count entries."""

import sys
import threading
from typing import NamedTuple

from cachetools import LRUCache

from archive.database.data_version import DataVersion
from sources.records.queries.memo import Memo

MAX_BYTES = 32_000_000
MAX_ENTRY_BYTES = 2_000_000
#: An allowance for the tuples and dictionary around an entry's strings.
_OVERHEAD_BYTES = 2_000

Key = tuple[str, ...]


class Generation(NamedTuple):
    """The state for which entries are valid. It has the date, as embargoes end without a write."""

    version: DataVersion
    date: str


class Entry(NamedTuple):
    key: Key
    headers: dict[str, str]
    content: bytes

    def size(self) -> int:
        parts = (*self.key, *self.headers, *self.headers.values(), self.content)
        return _OVERHEAD_BYTES + sum(map(sys.getsizeof, parts))


class ResponseStore:
    """An LRU cache that is cleared when the generation changes, so no erased data stays in it."""

    def __init__(self, max_bytes: int = MAX_BYTES) -> None:
        self._lock = threading.Lock()
        self._generation: Generation | None = None
        self._entries: LRUCache[Key, Entry] = LRUCache(max_bytes, Entry.size)
        self._memo = Memo()

    def __len__(self) -> int:
        return len(self._entries) + len(self._memo)

    def memo(self, generation: Generation) -> Memo:
        with self._lock:
            self._move_to(generation)
            return self._memo

    def get(self, generation: Generation, key: Key) -> Entry | None:
        with self._lock:
            self._move_to(generation)
            return self._entries.get(key)

    def add(self, generation: Generation, entry: Entry) -> None:
        with self._lock:
            fits = entry.size() <= min(MAX_ENTRY_BYTES, self._entries.maxsize)
            if fits and generation == self._generation:
                self._entries[entry.key] = entry

    def keep_only(self, generation: Generation | None) -> None:
        with self._lock:
            self._move_to(generation)

    def _move_to(self, generation: Generation | None) -> None:
        if generation != self._generation:
            self._generation = generation
            self._entries = LRUCache(self._entries.maxsize, Entry.size)
            self._memo = Memo()
