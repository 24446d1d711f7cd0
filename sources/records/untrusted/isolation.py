"""Running a function on an untrusted file in a child process, under caps on memory and time.

A native library that runs out of memory aborts its process, and one that loops cannot be
interrupted. In a child process, either becomes an exception that the caller can report.
"""

import math
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

T = TypeVar("T")
_GRACE_SECONDS = 5


class LimitExceededError(Exception):
    """The child process was stopped, or crashed, before it had a result."""


class TimeLimitError(LimitExceededError):
    pass


class MemoryLimitError(LimitExceededError):
    """Also raised for any other crash, since native code reports no cause when it aborts."""


def run_isolated(
    function: Callable[..., T],
    *arguments: object,
    seconds: float,
    memory: int,
    cpu_seconds: float = 0,
) -> T:
    """Return what `function` returns, or raise what it raises. `memory` is in bytes.

    `seconds` is by the clock. `cpu_seconds` can be far tighter, since a busy machine does not use
    it up. Windows enforces only `seconds`, and macOS does not enforce `memory`.

    The arguments and the result are pickled. Django is not set up in the child, so the function's
    module must not import a model.
    """
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__, *map(str, (seconds, cpu_seconds, memory))],
            input=pickle.dumps(partial(function, *arguments)),
            capture_output=True,
            timeout=seconds,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
    except subprocess.TimeoutExpired:
        raise TimeLimitError from None
    if sys.platform != "win32" and child.returncode == -signal.SIGPROF:
        raise TimeLimitError
    if child.returncode:
        raise MemoryLimitError(child.stderr.decode(errors="replace")[-500:])
    result: T
    result, error = pickle.loads(child.stdout)
    if error is not None:
        raise error
    return result


def _serve(seconds: float, cpu_seconds: float, memory: int) -> None:
    if sys.platform != "win32":
        import resource

        # If the parent is killed, nothing else would stop this process.
        signal.alarm(math.ceil(seconds) + _GRACE_SECONDS)
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        # A core file would hold the untrusted file, and could be as large as the cap.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # macOS refuses this limit.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    # Whatever a library prints must not be mixed into the result.
    with os.fdopen(os.dup(1), "wb") as reply:
        os.dup2(2, 1)
        outcome: tuple[object, Exception | None]
        try:
            outcome = pickle.load(sys.stdin.buffer)(), None
        except MemoryError:
            raise
        except Exception as error:
            outcome = None, error
        pickle.dump(outcome, reply)


if __name__ == "__main__":
    _serve(float(sys.argv[1]), float(sys.argv[2]), int(sys.argv[3]))
