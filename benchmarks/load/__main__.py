"""Put 50 readers and players and 5 writing curators on the site, and check every edit."""

import json
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

from benchmarks.load import crowd
from benchmarks.load.cluster import private_cluster
from benchmarks.load.commands import add_writers, serving
from benchmarks.site.archives import environment, manage
from benchmarks.site.servers import HOST, WrongResponseError

#: The web processes of each `serve`. PostgreSQL's are as in docs/operations.md.
WEB_PROCESSES = {"sqlite": [2], "postgresql": [1, 1]}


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
        results = {database: _measure(database, options) for database in databases}
    except (WrongResponseError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    print(json.dumps(results, indent=2))
    sys.exit(any(each["errors"] for each in results.values()))


def _measure(database: str, options: Namespace) -> dict[str, object]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="vaza-load-")))
        url = stack.enter_context(private_cluster()).url if database == "postgresql" else ""
        # With a proxy named, the rate limits count these clients as they would any others.
        env = environment(folder, url) | {"VAZA_PROXY": HOST}
        manage(env, *(["restore", str(options.dump)] if options.dump else ["setup"]))
        tokens = add_writers(env)
        ports = []
        for number, processes in enumerate(WEB_PROCESSES[database]):
            wanted = options.port + number if options.port else 0
            port, _ = stack.enter_context(serving(env, wanted, processes))
            ports.append(port)
        return crowd.measure(ports, tokens, options.seconds)


if __name__ == "__main__":
    main()
