"""Time the site over HTTP on a large archive, against a tenth of it and against Datasette."""

import json
import shutil
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

import psycopg

from benchmarks.site import archives, figures, first_start, sample, servers, workload
from benchmarks.site.archives import FILE, SIZES
from benchmarks.site.editor import Editor
from benchmarks.site.figures import Timings
from benchmarks.site.servers import Server, WrongResponseError

#: Rounds that are not counted, in which code is imported and templates are compiled.
WARM_UP_ROUNDS = 4
PEER = ("Datasette", "large")
#: What serves, or the database behind Vaza; and the size of the archive.
Site = tuple[str, str]


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.site", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print only the headline figures")
    parser.add_argument("--rounds", type=int, default=63, help="each asks for every page twice")
    parser.add_argument("--only", default="", help="only the pages whose names have this word")
    parser.add_argument("--postgresql", metavar="URL", help="a server on which to measure as well")
    parser.add_argument(
        "--archives", type=Path, help="a folder with large/ and tenth/ from benchmarks.synthetic"
    )
    options = parser.parse_args()
    if not 1 <= options.rounds <= 1000:
        parser.error("--rounds must be from 1 to 1000.")
    if options.json and options.only:
        parser.error("--json needs every page, so it cannot go with --only.")
    if find_spec("datasette") is None:
        sys.exit("Datasette is not installed. Run: make install-benchmarks")
    try:
        with ExitStack() as stack:
            _run(options, stack)
    except (WrongResponseError, OSError, psycopg.Error) as error:
        sys.exit(str(error))


def _run(options: Namespace, stack: ExitStack) -> None:
    scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    environments = _environments(options, scratch, stack)
    sites = {site: stack.enter_context(servers.vaza(env)) for site, env in environments.items()}
    editors = [Editor(sites[site], env) for site, env in environments.items()]
    sites[PEER] = stack.enter_context(servers.datasette(scratch / "large" / FILE))
    rounds = {
        size: sample.rounds(scratch / size / FILE, WARM_UP_ROUNDS + options.rounds)
        for size in SIZES
    }
    times = _measure(sites, editors, rounds, options.only)
    if options.json:
        print(json.dumps(_headline(times)))
        return
    for database in dict.fromkeys(database for database, _ in environments):
        large, tenth = (database, "large"), (database, "tenth")
        print(f"{database}, in milliseconds")
        peer = times[PEER] if database == "SQLite" else None
        print(*figures.table(times[large], times[tenth], peer), sep="\n")
        peak = sites[large].peak_megabytes()
        print("Peak memory of the web process:", f"{peak:.0f} MB" if peak else "not known")
        with servers.vaza(environments[large]) as second:
            print(f"A second serve answers after {second.seconds_to_answer:.1f} s\n")
    if not options.only:
        print(", ".join(f"{name} {figure}" for name, figure in _headline(times).items()))


def _environments(
    options: Namespace, scratch: Path, stack: ExitStack
) -> dict[Site, dict[str, str]]:
    """The environment that leads to each archive."""
    urls = {
        size: stack.enter_context(archives.scratch_database(options.postgresql))
        for size in (SIZES if options.postgresql else ())
    }
    kept = options.archives or archives.cached()
    for size in SIZES:
        shutil.copytree(kept / size, scratch / size)
    environments = {("SQLite", size): archives.environment(scratch / size) for size in SIZES}
    if new := {size: archives.environment(scratch / size, url) for size, url in urls.items()}:
        archives.generate(new)
    return environments | {("PostgreSQL", size): env for size, env in new.items()}


def _measure(
    sites: dict[Site, Server],
    editors: list[Editor],
    rounds: dict[str, list[sample.Round]],
    only: str,
) -> dict[Site, Timings]:
    """Every server is asked for a page before any is asked for the next, so all meet one load."""
    times = {site: Timings() for site in sites}
    for number in range(len(rounds["large"])):
        requests = {
            site: workload.datasette_requests(rounds["large"][number])
            if site == PEER
            else workload.vaza_requests(rounds[site[1]][number], server)
            for site, server in sites.items()
        }
        order = list(sites)[:: -1 if number % 2 else 1]
        for page in (page for page in requests["SQLite", "large"] if only in page):
            for editor in editors:
                editor.edit()
            for site in (site for site in order if page in requests[site]):
                for kept in (times[site].cold, times[site].again):
                    _, seconds = sites[site].send(requests[site][page])
                    if number >= WARM_UP_ROUNDS:
                        kept.setdefault(page, []).append(seconds)
    return times


def _headline(times: dict[Site, Timings]) -> dict[str, float]:
    large, tenth = times["SQLite", "large"], times["SQLite", "tenth"]
    return figures.headline(large, tenth, times[PEER], first_start.measure())


if __name__ == "__main__":
    main()
