"""Running the product as its users do: by its commands, in processes of its own, on SQLite."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]


def environment(folder, **more):
    ours = ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")
    inherited = {name: value for name, value in os.environ.items() if name not in ours}
    return inherited | {"VAZA_DATA_DIR": str(folder)} | more


def run(folder, *arguments, typed="", **variables):
    return subprocess.run(
        [*MANAGE, *arguments],
        env=environment(folder, **variables),
        input=typed,
        capture_output=True,
        text=True,
        timeout=300,
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def server_process(folder, port, command=MANAGE, processes=1, workers=0, stderr=None, **variables):
    numbers = ["--port", str(port), "--processes", str(processes), "--workers", str(workers)]
    with subprocess.Popen(
        [*command, "serve", *numbers],
        env=environment(folder, **variables),
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
    ) as server:
        try:
            server.said = []
            while "Vaza is at" not in (line := server.stdout.readline()):
                assert line, "the server did not start"
                server.said.append(line.strip())
            yield server
        finally:
            server.terminate()


@contextmanager
def serving(folder, command=MANAGE, **options):
    port = free_port()
    with server_process(folder, port, command, **options):
        yield f"http://127.0.0.1:{port}"
