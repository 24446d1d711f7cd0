"""Keeping what was read from one request to the next, for as long as the data does not change."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import TypeVar, cast

T = TypeVar("T")
MAX_RESULTS = 64


class Memo:
    """The latest results of functions, all read from one version of the data."""

    def __init__(self) -> None:
        self.call = lru_cache(MAX_RESULTS)(lambda function, *arguments: function(*arguments))

    def __len__(self) -> int:
        return self.call.cache_info().currsize


_current: ContextVar[Callable[[], Memo | None]] = ContextVar("memo", default=lambda: None)


@contextmanager
def memo_from(current: Callable[[], Memo | None]) -> Iterator[None]:
    """In the block, `current` gives the memo for the data as it is, if there is one."""
    token = _current.set(current)
    try:
        yield
    finally:
        _current.reset(token)


def memoized(function: Callable[..., T], *arguments: Hashable) -> T:
    """The function's result, which other requests and threads may share.

    It must depend only on its arguments and the records. A request that writes must not use it.
    """
    memo = _current.get()()
    return function(*arguments) if memo is None else cast(T, memo.call(function, *arguments))
