"""Put 50 readers and players and 5 writing curators on the site, and check every edit."""

import json
import socket
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from benchmarks.load import crowd
from benchmarks.load.cluster import private_cluster
from benchmarks.load.curators import PASSWORD
from benchmarks.site.archives import ROOT, environment
from benchmarks.site.servers import HOST, WrongReplyError

MANAGE = [sys.executable, str(ROOT / "manage.py")]
WEB_PROCESSES = {"sqlite": 1, "postgresql": 2}
ADD_WRITERS = f"""
from sources.records.roles import give_role
for name, role in {crowd.WRITERS!r}.items():
    give_role(user := User.objects.create_user(name, password={PASSWORD!r}, is_staff=True), role)
    print(Token.issue(user))
"""


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--only", choices=WEB_PROCESSES, help="one database, and not both")
    parser.add_argument("--dump", type=Path, help="an archive to use in place of the corpus")
    parser.add_argument("--port", type=int, help="the first to listen on; any free one otherwise")
    options = parser.parse_args()
    if not 1 <= options.seconds <= 120:
        parser.error("--seconds must be from 1 to 120.")
    databases = [options.only] if options.only else WEB_PROCESSES
    try:
        found = {database: _measure(database, options) for database in databases}
    except (WrongReplyError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    print(json.dumps(found, indent=2))
    sys.exit(any(each["faults"] for each in found.values()))


def _measure(database: str, options: Namespace) -> dict[str, Any]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="vaza-load-")))
        url = stack.enter_context(private_cluster()).url if database == "postgresql" else ""
        # With a proxy named, the rate limits count these clients as they would any others.
        place = environment(folder, url) | {"VAZA_PROXY": HOST}
        _run(place, *(["restore", str(options.dump)] if options.dump else ["setup"]))
        printed = _run(place, "shell", "--verbosity", "0", "--command", ADD_WRITERS)
        ports = [
            stack.enter_context(_serving(place, options.port + number if options.port else 0))
            for number in range(WEB_PROCESSES[database])
        ]
        tokens = dict(zip(crowd.WRITERS, printed.split(), strict=True))
        return crowd.measure(ports, tokens, options.seconds)


def _run(place: dict[str, str], *arguments: str) -> str:
    return subprocess.check_output([*MANAGE, *arguments], env=place, text=True)


@contextmanager
def _serving(place: dict[str, str], port: int) -> Iterator[int]:
    with socket.create_server((HOST, port)) as free:
        port = free.getsockname()[1]
    command = [*MANAGE, "serve", "--port", str(port)]
    with subprocess.Popen(command, env=place, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not any("Vaza is at" in line for line in server.stdout or ()):
                sys.exit("The server did not start.")
            yield port
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
