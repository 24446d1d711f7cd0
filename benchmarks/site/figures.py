"""From the times of single requests to the figures that are reported."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import mean

from benchmarks.site.asks import CLAIMS, SEARCH_API, SEARCH_PAGE, VARIANT

#: The seconds that each request took, by page.
Times = Mapping[str, Sequence[float]]


def typical(seconds: Sequence[float]) -> float:
    """The mean without the outer twentieths. A median would hide what common words cost."""
    cut = len(seconds) // 20
    return mean(sorted(seconds)[cut : len(seconds) - cut])


def ratio(over: Times, under: Times, page: str) -> float:
    return typical(over[page]) / typical(under[page])


def headline(large: Times, tenth: Times, peer: Times) -> dict[str, float]:
    """`search` is the worse of the page and the API."""
    slowest = max(large, key=lambda page: typical(large[page]))
    figures = {
        "api": ratio(peer, large, CLAIMS),
        "page": ratio(peer, large, VARIANT),
        "search": min(ratio(peer, large, page) for page in (SEARCH_PAGE, SEARCH_API)),
        "growth": ratio(large, tenth, slowest),
    }
    return {name: round(figure, 2) for name, figure in figures.items()}


def table(large: Times, tenth: Times, peers: Mapping[str, Times]) -> Iterator[str]:
    """In milliseconds."""
    line = "{:<26}{:>8}{:>9}{:>8}{:>8}" + "{:>11}{:>7}" * len(peers)
    headings = [word for name in peers for word in (name, "ratio")]
    yield line.format("", "large", "slowest", "tenth", "growth", *headings)
    for page in large:
        times = (typical(large[page]), max(large[page]), typical(tenth[page]))
        cells = [*(f"{1000 * each:.1f}" for each in times), f"{ratio(large, tenth, page):.2f}"]
        for peer in (each for each in peers.values() if page in each):
            cells += [f"{1000 * typical(peer[page]):.1f}", f"{ratio(peer, large, page):.2f}"]
        yield line.format(page, *cells, *[""] * len(headings)).rstrip()
