"""Starting granian, which keeps the web processes running until it gets a signal."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from multiprocessing.connection import Connection

from django.conf import settings
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from archive.operations.server.adapter import WSGIAdapter
from archive.operations.server.port import wait_until_listening
from archive.operations.server.request import SECONDS_OF_SILENCE

#: granian cannot share a port between processes on Windows.
MAX_PROCESSES = 1 if sys.platform == "win32" else 64
MAX_PROCESSES_BY_DEFAULT = 4
CONNECTIONS_PER_PROCESS = 400
SECONDS_TO_STOP = 5


def default_processes() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, MAX_PROCESSES_BY_DEFAULT, MAX_PROCESSES)


def serve(
    load: Callable[[Connection], WSGIAdapter],
    address: str,
    port: int,
    processes: int,
    on_ready: Callable[[], None],
) -> None:
    """Run granian. Each process gets its application from `load`, which then writes to the pipe."""
    # As on Windows and macOS. A forked process would inherit this one's database connection.
    multiprocessing.set_start_method("spawn", force=True)
    reports, loaded = multiprocessing.Pipe(duplex=False)
    server = Granian(
        "vaza",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=SECONDS_OF_SILENCE * 1000),
        websockets=False,
        workers=processes,
        backpressure=CONNECTIONS_PER_PROCESS,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_STOP,
        log_level=LogLevels.error,
        log_dictconfig=deepcopy(settings.LOGGING),
    )
    if sys.platform != "win32":
        # granian would reload on SIGHUP, and so outlive its terminal.
        server.on_startup(partial(signal.signal, signal.SIGHUP, signal.getsignal(signal.SIGHUP)))

    def announce() -> None:
        for _ in range(processes):
            reports.recv()
        wait_until_listening(address, port)
        on_ready()

    threading.Thread(target=announce, daemon=True).start()
    server.serve(target_loader=partial(load, loaded), wrap_loader=False)
