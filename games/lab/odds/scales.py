"""Chart scales. A position is a percentage of the chart's width, written as text."""

from collections.abc import Collection
from dataclasses import dataclass
from math import ceil, log10

_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Tick:
    place: str
    label: str


def _place(fraction: float) -> str:
    return f"{fraction * 100:.2f}%"


class Bars:
    """A linear scale, from zero to a round share at or above the greatest."""

    kind = "bars"

    def __init__(self, shares: Collection[float]) -> None:
        greatest = max(shares)
        unit = 10.0 ** (ceil(log10(greatest)) - 1)
        self.end = ceil(round(greatest / unit, 9)) * unit
        self.ticks = [Tick(_place(at), f"{at * self.end * 100:g}%") for at in (0, 0.5, 1)]

    def place(self, share: float) -> str:
        return _place(share / self.end)


class Powers:
    """A logarithmic scale, from below the least share up to certainty."""

    kind = "powers"

    def __init__(self, shares: Collection[float]) -> None:
        self.steps = max(1, ceil(-log10(min(shares))))
        self.ticks = [
            Tick(_place(1 - power / self.steps), self._label(power))
            for power in range(self.steps + 1)
        ]

    def place(self, share: float) -> str:
        return _place(1 + log10(share) / self.steps)

    def _label(self, power: int) -> str:
        if power % max(2, self.steps // 2):
            return ""
        return f"10{str(power).translate(_SUPERSCRIPT)}" if power else "1"


Scale = Bars | Powers
