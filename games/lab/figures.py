"""An estimate in words, to as many places as its interval can bear."""

from math import floor, log10

from games.lab.trials.sums import Estimate

MOST_PLACES = 4


def figure(estimate: Estimate, is_share: bool = False, signed: bool = False) -> tuple[str, str]:
    """The value, and its interval. A difference of shares is in percentage points."""
    times = 100 if is_share else 1
    width = (estimate.high - estimate.low) * times
    places = min(max(1 - floor(log10(width)), 0), MOST_PLACES) if width else 2

    def written(number: float) -> str:
        text = f"{number * times:{'+' if signed else '-'}z,.{places}f}".replace("-", "−")
        return text if width else text.rstrip("0").rstrip(".")

    if estimate == Estimate(0, 0, 0):
        return "0", "no variation"
    unit = "" if not is_share else " points" if signed else "%"
    interval = f"{written(estimate.low)} to {written(estimate.high)}" if width else "no variation"
    return written(estimate.value) + unit, interval


def in_brackets(estimate: Estimate | None, is_share: bool = False, signed: bool = False) -> str:
    return "{} ({})".format(*figure(estimate, is_share, signed)) if estimate else "not measured"
