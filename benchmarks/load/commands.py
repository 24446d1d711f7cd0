"""Running management commands on a scratch archive."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.load import crowd
from benchmarks.load.curators import PASSWORD
from benchmarks.site.archives import ROOT, manage
from benchmarks.site.servers import HOST

MANAGE = [sys.executable, str(ROOT / "manage.py")]
ADD_WRITERS = f"""
from sources.records.roles import give_role
for name, role in {crowd.WRITERS!r}.items():
    give_role(user := User.objects.create_user(name, password={PASSWORD!r}, is_staff=True), role)
    print(Token.issue(user))
"""


def add_writers(env: dict[str, str]) -> dict[str, str]:
    """Create the writers' accounts, and return their API tokens by name."""
    printed = manage(env, "shell", "--verbosity", "0", "--command", ADD_WRITERS)
    return dict(zip(crowd.WRITERS, printed.split(), strict=True))


@contextmanager
def serving(env: dict[str, str], port: int, processes: int = 1) -> Iterator[tuple[int, int]]:
    """Run `serve`, and yield its port and process id. Port 0 chooses any free port."""
    with socket.create_server((HOST, port)) as free:
        port = free.getsockname()[1]
    command = [*MANAGE, "serve", "--port", str(port), "--processes", str(processes)]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not any("Vaza is at" in line for line in server.stdout or ()):
                sys.exit("The server did not start.")
            yield port, server.pid
        finally:
            server.terminate()
