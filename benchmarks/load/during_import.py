"""How long sign-ins, edits and reads take on SQLite, before and during an import at the desk."""

import json
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from threading import Event
from time import perf_counter, sleep

from benchmarks.imports import references
from benchmarks.load.client import API, Client
from benchmarks.load.commands import add_writers, serving
from benchmarks.load.crowd import EDITOR
from benchmarks.load.curators import sign_in
from benchmarks.site.archives import environment, manage
from benchmarks.site.servers import HOST, WrongResponseError
from sources.bibliography.downloads import DOWNLOADS

IDLE_SECONDS, PAUSE_SECONDS = 10, 0.2
Actions = dict[str, Callable[[], object]]


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.load.during_import", description=__doc__)
    parser.add_argument("--references", type=int, default=3000, help="up to 3,000: they are pasted")
    count = parser.parse_args().references
    try:
        with tempfile.TemporaryDirectory(prefix="vaza-load-") as folder:
            env = environment(Path(folder), "")
            manage(env, "setup")
            token = add_writers(env)[EDITOR]
            with serving(env, 0) as (port, _):
                print(json.dumps(_measure(port, token, count), indent=2))
    except (WrongResponseError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))


def _measure(port: int, token: str, count: int) -> dict[str, object]:
    reader, writer, importer = (Client([port], HOST, token, timeout=900) for _ in range(3))
    sign_in(importer, EDITOR)
    text = DOWNLOADS["ris"].write(references(count))
    preview = importer.submit("/desk/import/references/", {"text": text}, 302).headers["Location"]
    actions: Actions = {
        "sign-in": lambda: sign_in(Client([port], HOST), EDITOR),
        "edit": lambda: writer.send(
            "PATCH", f"{API}/regions/perak/", {"note": str(perf_counter())}, 200, etag="*"
        ),
        "read": partial(reader.get, "/variants/manilha-macao/"),
    }
    before = reader.get(f"{API}/sources/").json()["count"]
    idle = _time_during(partial(sleep, IDLE_SECONDS), actions)
    busy = _time_during(partial(importer.submit, preview, {}, 200), actions)
    if (added := reader.get(f"{API}/sources/").json()["count"] - before) != count:
        raise WrongResponseError(f"The import added {added:,} sources, and not {count:,}.")
    return {"import, seconds": round(importer.times[-1][0], 1), "idle": idle, "importing": busy}


def _time_during(work: Callable[[], object], actions: Actions) -> dict[str, object]:
    """Repeat each action in its own thread while `work` runs, and return their timings."""
    finished = Event()

    def repeat(action: Callable[[], object]) -> dict[str, float]:
        seconds: list[float] = []
        while not (seconds and finished.wait(PAUSE_SECONDS)):
            began = perf_counter()
            action()
            seconds.append(round(perf_counter() - began, 2))
        return {"times": len(seconds), "median": median(seconds), "slowest": max(seconds)}

    with ThreadPoolExecutor(len(actions)) as threads:
        timings = {name: threads.submit(repeat, action) for name, action in actions.items()}
        try:
            work()
        finally:
            finished.set()
    return {name: timing.result() for name, timing in timings.items()}


if __name__ == "__main__":
    main()
