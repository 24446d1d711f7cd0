import os
import resource
import signal
import time

import pytest

from sources.records.untrusted.isolation import MemoryLimitError, TimeLimitError, run_isolated

CAPS = {"seconds": 60, "memory": 200_000_000}


def test_a_result_or_an_exception_comes_back_from_the_child():
    assert run_isolated(divmod, 7, 2, **CAPS) == (3, 1)
    assert run_isolated(print, "noise", **CAPS) is None
    with pytest.raises(ZeroDivisionError):
        run_isolated(divmod, 7, 0, **CAPS)


@pytest.mark.parametrize("call", [(bytearray, 400_000_000), (os.abort,)])
def test_running_out_of_memory_or_aborting_is_an_exception(call):
    with pytest.raises(MemoryLimitError):
        run_isolated(*call, **CAPS)


def test_a_child_that_does_not_end_is_stopped():
    with pytest.raises(TimeLimitError):
        run_isolated(time.sleep, 600, **CAPS | {"seconds": 0.5})


def test_processor_time_is_used_up_by_work_and_not_by_waiting():
    assert run_isolated(time.sleep, 0.3, **CAPS, cpu_seconds=0.2) is None
    with pytest.raises(TimeLimitError):
        run_isolated(sum, range(10**9), **CAPS, cpu_seconds=0.2)


def test_a_child_ends_by_itself_and_leaves_no_core_file():
    seconds_left, _ = run_isolated(signal.getitimer, signal.ITIMER_REAL, **CAPS)
    assert 0 < seconds_left <= 65
    assert run_isolated(resource.getrlimit, resource.RLIMIT_CORE, **CAPS) == (0, 0)
