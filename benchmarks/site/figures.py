"""From the times of single requests to the figures that are reported."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import mean

from benchmarks.site.first_start import EMPTY, FULL
from benchmarks.site.workload import CLAIMS, SEARCH_API, SEARCH_PAGE, VARIANT

#: The seconds that each request took, by page.
Times = Mapping[str, Sequence[float]]


@dataclass
class Timings:
    """One server's times: for the first request after an edit, and for the same request again."""

    cold: dict[str, list[float]] = field(default_factory=dict)
    again: dict[str, list[float]] = field(default_factory=dict)


def typical(seconds: Sequence[float]) -> float:
    """The mean without the outer twentieths. A median would hide what common words cost."""
    cut = len(seconds) // 20
    return mean(sorted(seconds)[cut : len(seconds) - cut])


def ratio(over: Times, under: Times, page: str) -> float:
    return typical(over[page]) / typical(under[page])


def against_peer(ours: Times, peer: Times) -> dict[str, float]:
    """`search` is the worse of the page and the API."""
    return {
        "api": ratio(peer, ours, CLAIMS),
        "page": ratio(peer, ours, VARIANT),
        "search": min(ratio(peer, ours, page) for page in (SEARCH_PAGE, SEARCH_API)),
    }


def headline(large: Timings, tenth: Timings, peer: Timings, starts: Times) -> dict[str, float]:
    slowest = max(large.cold, key=lambda page: typical(large.cold[page]))
    figures = {
        **against_peer(large.again, peer.again),
        **{f"cold_{name}": each for name, each in against_peer(large.cold, peer.cold).items()},
        "growth": ratio(large.cold, tenth.cold, slowest),
        "first_start": typical(starts[FULL]) / typical(starts[EMPTY]),
    }
    return {name: round(figure, 2) for name, figure in figures.items()}


def table(large: Timings, tenth: Timings, peer: Timings | None) -> Iterator[str]:
    """In milliseconds."""
    line = "{:<26}" + "{:>9}" * 5 + "{:>16}{:>9}"
    of_peer = ("Datasette: cold", "again") if peer else ("", "")
    yield line.format("", "again", "cold", "slowest", "tenth", "growth", *of_peer).rstrip()
    for page, cold in large.cold.items():
        seconds = [typical(large.again[page]), typical(cold), max(cold), typical(tenth.cold[page])]
        cells = [*map(_milliseconds, seconds), f"{ratio(large.cold, tenth.cold, page):.2f}", "", ""]
        if peer and page in peer.cold:
            cells[-2:] = [_milliseconds(typical(each[page])) for each in (peer.cold, peer.again)]
        yield line.format(page, *cells).rstrip()


def _milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:.1f}"
