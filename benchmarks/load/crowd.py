"""Running all the clients at once, with no pause between requests, until the time is up."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from statistics import median, quantiles
from time import monotonic

from benchmarks.load import curators, visitors
from benchmarks.load.client import API, Client
from benchmarks.site.servers import WrongResponseError

READERS, PLAYERS = 30, 20
#: An editor's change to a published record is made, and a curator's is proposed.
WRITERS = {"ana": "editor", "ben": "editor", "cai": "curator", "dan": "curator", "eva": "curator"}
EDITOR = "ana"
MAX_ERRORS = 20


def measure(ports: list[int], tokens: dict[str, str], seconds: float) -> dict[str, object]:
    addresses = (f"192.0.2.{number}" for number in range(1, 255))
    readers = [Client(ports, next(addresses)) for _ in range(READERS)]
    players = [Client(ports, next(addresses)) for _ in range(PLAYERS)]
    writers = [Client(ports, next(addresses), tokens[name]) for name in WRITERS]
    for writer, name in zip(writers, WRITERS, strict=True):
        curators.sign_in(writer, name)
    listed = readers[0].get(f"{API}/variants/").json()["results"]
    variants = [each["slug"] for each in listed if each["readiness"]["state"] == "playable"]
    log = curators.start_log(writers[0], variants[0])
    everyone = readers + players + writers
    for client in everyone:
        client.times.clear()
        client.statuses.clear()
    scenarios = [
        *(partial(visitors.reading, client, variants) for client in readers),
        *(partial(visitors.playing, client, variants) for client in players),
        *(partial(curators.writing, client, log) for client in writers),
    ]
    began = monotonic()
    with ThreadPoolExecutor(len(scenarios)) as pool:
        done = [
            pool.submit(_run_scenario, each, Random(n), began + seconds)
            for n, each in enumerate(scenarios)
        ]
    taken = monotonic() - began
    timings = sorted(each for client in everyone for each in client.times)
    times = [seconds for seconds, _ in timings]
    statuses = sum((client.statuses for client in everyone), Counter[int]())
    return {
        "requests": len(times),
        "a second": round(len(times) / taken, 1),
        "median seconds": round(median(times), 2),
        "95th percentile": round(quantiles(times, n=20)[-1], 2),
        "slowest": [f"{seconds:.1f} {request}" for seconds, request in timings[:-4:-1]],
        "statuses": dict(sorted(statuses.items())),
        "edits accepted": len(log.accepted),
        "edits refused as stale": len(log.conflicts),
        "errors": [error for each in done for error in each.result()] + log.errors(writers[0]),
    }


def _run_scenario(
    scenario: Callable[[Random], Iterator[None]], rng: Random, until: float
) -> list[str]:
    errors: list[str] = []
    steps = scenario(rng)
    while monotonic() < until and len(errors) < MAX_ERRORS:
        try:
            next(steps)
        except WrongResponseError as error:
            errors.append(str(error))
            steps = scenario(rng)
    return errors
