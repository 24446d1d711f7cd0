"""A way round a fault of CPython's that can make a loop of calls many times slower.

Python 3.11 and 3.12 keep their frames in chunks of 16 kB, and unmap a chunk as soon as it is
empty. A loop that happens to run at a chunk's edge maps and unmaps one for every call, and Django's
stacks are deep enough to reach several edges. A frame that asks for more gets one large chunk, and
all that it calls fits in the remainder. See https://github.com/python/cpython/issues/142183.
"""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

FRAME_WORDS = 2**15


def in_one_stack_chunk(function: Callable[P, R]) -> Callable[P, R]:
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        return function(*args, **kwargs)

    call.__code__ = call.__code__.replace(co_stacksize=FRAME_WORDS)
    return wraps(function)(call)
