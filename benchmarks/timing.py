"""Timing two workloads alternately, so that a busy machine slows both equally."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import median
from time import process_time

#: Does a few milliseconds of work, and returns the number of decisions or simulations.
Batch = Callable[[], float]
Clock = Callable[[], float]


@dataclass(frozen=True)
class Result:
    """Medians over the rounds. The rates are per second, and each ratio is of one round."""

    ours: float
    peer: float
    ratio: float
    min_ratio: float
    max_ratio: float


def rate_of(batch: Batch, seconds: float, clock: Clock) -> float:
    began, done = clock(), 0.0
    while (spent := clock() - began) < seconds:
        done += batch()
    return done / spent


def compare(
    pairs: Mapping[str, tuple[Batch, Batch]],
    rounds: int,
    seconds: float,
    clock: Clock = process_time,
) -> dict[str, Result]:
    """Time each pair of our batch and the peer's, giving each batch `seconds` in every round."""
    rates: dict[str, list[tuple[float, float]]] = {name: [] for name in pairs}
    for _ in range(rounds):
        for name, (ours, peer) in pairs.items():
            rates[name].append((rate_of(ours, seconds, clock), rate_of(peer, seconds, clock)))
    return {name: _result(found) for name, found in rates.items()}


def _result(rates: list[tuple[float, float]]) -> Result:
    ratios = [ours / peer for ours, peer in rates]
    ours, peer = zip(*rates, strict=True)
    return Result(median(ours), median(peer), median(ratios), min(ratios), max(ratios))
