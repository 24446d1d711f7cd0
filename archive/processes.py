"""The subprocesses that the server starts, so that long work does not slow its pages."""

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


def start_command(*arguments: str, **kwargs: Any) -> "subprocess.Popen[bytes]":
    """Start one of Vaza's commands, from this same installation."""
    command = [sys.executable, "-P", "-c", "import archive.cli; archive.cli.main()", *arguments]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen(command, env=env, start_new_session=True, **kwargs)


def start_supervised_worker() -> None:
    """Start a worker process, and restart it whenever it ends."""
    threading.Thread(target=_run_workers, daemon=True).start()


def _run_workers() -> None:
    while True:
        # In a session of its own, it is spared the terminal's Ctrl-C, and ends when its input does.
        with start_command("worker", "--with-server", stdin=subprocess.PIPE) as worker:
            logger.warning("A worker ended with status %s. Another is started.", worker.wait())
        time.sleep(SECONDS_BEFORE_RESTART)


def run_under_server() -> None:
    """Lower this worker's priority, and exit when the server does, however it ends."""

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=wait, daemon=True).start()
