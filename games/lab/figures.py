"""Formatting an estimate, to as many decimal places as its interval justifies."""

from math import floor, log10

from games.lab.trials.sums import Estimate

MAX_DECIMAL_PLACES = 4


def figure(estimate: Estimate, is_share: bool = False, signed: bool = False) -> tuple[str, str]:
    """The value and its interval, as text. A difference of shares is in percentage points."""
    scale = 100 if is_share else 1
    width = (estimate.high - estimate.low) * scale
    places = min(max(1 - floor(log10(width)), 0), MAX_DECIMAL_PLACES) if width else 2

    def format_number(number: float) -> str:
        text = f"{number * scale:{'+' if signed else '-'}z,.{places}f}".replace("-", "−")
        return text if width else text.rstrip("0").rstrip(".")

    if estimate == Estimate(0, 0, 0):
        return "0", "no variation"
    unit = "" if not is_share else " points" if signed else "%"
    interval = (
        f"{format_number(estimate.low)} to {format_number(estimate.high)}"
        if width
        else "no variation"
    )
    return format_number(estimate.value) + unit, interval


def in_brackets(estimate: Estimate | None, is_share: bool = False, signed: bool = False) -> str:
    return "{} ({})".format(*figure(estimate, is_share, signed)) if estimate else "not measured"
