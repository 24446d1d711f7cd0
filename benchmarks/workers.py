"""One experiment on two workers and on one, and a worker's memory at two numbers of deals."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TypedDict

import django
from django.utils import timezone

from benchmarks.compiled import compiled_product
from benchmarks.site.archives import environment

MANAGE = [sys.executable, "manage.py"]
PARAMETERS = {"variant": "manilha-macao", "against": "manila-malacca"}
DEALS = 12_000
ROUNDS = 3


class Job(TypedDict):
    seconds: float
    sums: object
    peak: int


def two_against_one(compiled: Path) -> float:
    return float(json.loads(measure(compiled))["ratio"])


def measure(compiled: Path) -> str:
    """Run `run_rounds` in the compiled copy, on a scratch archive, and return its JSON."""
    with TemporaryDirectory(prefix="vaza-workers-") as data:
        env = environment(Path(data)) | {"PYTHONPATH": str(compiled)}
        run = partial(subprocess.check_output, cwd=compiled, env=env, text=True)
        run([*MANAGE, "setup"])
        return run([sys.executable, "-c", "import benchmarks.workers as w; w.run_rounds()"])


def run_rounds() -> None:
    django.setup()
    ones, twos = zip(*((_job(1, DEALS), _job(2, DEALS)) for _ in range(ROUNDS)), strict=True)
    if any(each["sums"] != ones[0]["sums"] for each in ones + twos):
        sys.exit("The same experiment gave different results.")
    ratios = [one["seconds"] / two["seconds"] for one, two in zip(ones, twos, strict=True)]
    figures = {
        "ratio": median(ratios),
        "ratios": ratios,
        "seconds_on_one": median(each["seconds"] for each in ones),
        "memory_with_ten_times_the_deals": ones[0]["peak"] / _job(1, DEALS // 10)["peak"],
    }
    print(json.dumps(figures, indent=2))


def _job(workers: int, deals: int) -> Job:
    """Time one job by the wall clock, from request to result, with the workers already running."""
    # These load models, so they can be imported only after `django.setup()`.
    from games.lab.forms import JOB, ComparisonForm
    from games.lab.jobs import queue

    with ExitStack() as stack:
        processes = []
        for _ in range(workers):
            process = subprocess.Popen(
                [*MANAGE, "worker"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
            stack.callback(process.kill)
            processes.append(process)
        for process in processes:
            if not (process.stdout and process.stdout.readline()):
                sys.exit("A worker did not start.")
        began = timezone.now()
        experiment = queue.start(ComparisonForm.design(PARAMETERS | {"count": deals}, JOB), None)
        while experiment.is_running:
            time.sleep(0.5)
            experiment.refresh_from_db(fields=["state"])
        experiment.refresh_from_db()
        if experiment.finished_at is None:
            sys.exit(experiment.fault)
        seconds = (experiment.finished_at - began).total_seconds()
        stack.pop_all()
    peaks = []
    for process in processes:
        process.terminate()
        peaks.append(os.wait4(process.pid, 0)[2].ru_maxrss)
    experiment.delete()
    return {"seconds": seconds, "sums": experiment.sums, "peak": max(peaks)}


if __name__ == "__main__":
    with compiled_product() as folder:
        print(measure(folder), end="")
