"""The processes that a server keeps beside it, so that long work leaves its pages quick."""

import logging
import os
import subprocess
import sys
import threading
import time
from typing import Any

SECONDS_BEFORE_RESTART = 5
NICENESS = 10

logger = logging.getLogger(__name__)


def started(*arguments: str, **how: Any) -> "subprocess.Popen[bytes]":
    """One of Vaza's commands, from this same installation."""
    command = [sys.executable, "-P", "-c", "import archive.cli; archive.cli.main()", *arguments]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen(command, env=variables, start_new_session=True, **how)


def keep_a_worker() -> None:
    threading.Thread(target=_run_workers, daemon=True).start()


def _run_workers() -> None:
    while True:
        # In a session of its own, it is spared the terminal's Ctrl-C, and ends when its input does.
        with started("worker", "--with-server", stdin=subprocess.PIPE) as worker:
            logger.warning("A worker ended with status %s. Another is started.", worker.wait())
        time.sleep(SECONDS_BEFORE_RESTART)


def follow_the_server() -> None:
    """For the worker: give way to the server, and end with it, however it ends."""

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=wait, daemon=True).start()
