"""One experiment on two workers and on one, and a worker's memory at two numbers of deals."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import django
from django.utils import timezone

from benchmarks.compiled import compiled_product

MANAGE = [sys.executable, "manage.py"]
ASKED = {"variant": "manilha-macao", "against": "manila-malacca"}
DEALS = 12_000
ROUNDS = 3


def two_against_one(compiled: Path) -> float:
    return float(measure(compiled)["ratio"])


def measure(compiled: Path) -> Any:
    with TemporaryDirectory(prefix="vaza-workers-") as data:
        variables = os.environ | {"PYTHONPATH": str(compiled), "VAZA_DATA_DIR": data}
        variables |= {"DJANGO_SETTINGS_MODULE": "archive.settings", "DATABASE_URL": ""}
        how: dict[str, Any] = {"cwd": compiled, "env": variables, "stdout": subprocess.PIPE}
        subprocess.run([*MANAGE, "setup"], check=True, **how)
        inside = [sys.executable, "-c", "import benchmarks.workers as w; w.take_turns()"]
        return json.loads(subprocess.run(inside, check=True, **how).stdout)


def take_turns() -> None:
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
    print(json.dumps(figures))


def _job(workers: int, deals: int) -> dict[str, Any]:
    """Timed by the clock, from the request to the result, with the workers already waiting."""
    from games.lab.jobs import queue
    from games.lab.requests import JOB, ComparisonAsking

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
        experiment = queue.start(ComparisonAsking.design(ASKED | {"count": deals}, JOB), None)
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
        print(json.dumps(measure(folder), indent=2))
