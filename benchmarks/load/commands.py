"""Running the site's own commands on a scratch archive. `place` is their environment."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.load import crowd
from benchmarks.load.curators import PASSWORD
from benchmarks.site.archives import ROOT
from benchmarks.site.servers import HOST

MANAGE = [sys.executable, str(ROOT / "manage.py")]
ADD_WRITERS = f"""
from sources.records.roles import give_role
for name, role in {crowd.WRITERS!r}.items():
    give_role(user := User.objects.create_user(name, password={PASSWORD!r}, is_staff=True), role)
    print(Token.issue(user))
"""


def run(place: dict[str, str], *arguments: str) -> str:
    return subprocess.check_output([*MANAGE, *arguments], env=place, text=True)


def add_writers(place: dict[str, str]) -> dict[str, str]:
    """Each one's API token, by name."""
    printed = run(place, "shell", "--verbosity", "0", "--command", ADD_WRITERS)
    return dict(zip(crowd.WRITERS, printed.split(), strict=True))


@contextmanager
def serving(place: dict[str, str], port: int, processes: int = 1) -> Iterator[int]:
    with socket.create_server((HOST, port)) as free:
        port = free.getsockname()[1]
    command = [*MANAGE, "serve", "--port", str(port), "--processes", str(processes)]
    with subprocess.Popen(command, env=place, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not any("Vaza is at" in line for line in server.stdout or ()):
                sys.exit("The server did not start.")
            yield port
        finally:
            server.terminate()
