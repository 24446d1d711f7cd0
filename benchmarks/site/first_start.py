"""How long `setup` takes in a new data folder, with the corpus and without."""

import tempfile
from pathlib import Path
from time import perf_counter

from benchmarks.site.archives import environment, manage

FULL, EMPTY = "setup", "setup --empty"


def measure() -> dict[str, list[float]]:
    """In seconds. The order cancels a load on the machine that rises or falls steadily."""
    times: dict[str, list[float]] = {FULL: [], EMPTY: []}
    for command in (EMPTY, FULL, FULL, EMPTY):
        with tempfile.TemporaryDirectory() as folder:
            began = perf_counter()
            manage(environment(Path(folder)), *command.split())
            times[command].append(perf_counter() - began)
    return times
