"""Where estimates lie along an axis, as percentages of its length."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor, log10

from games.lab.trials.sums import Estimate

MARGIN = 7
TARGET_STEPS = 4


@dataclass(frozen=True)
class Whisker:
    at: float
    start: float
    end: float


@dataclass(frozen=True)
class Axis:
    """An axis from `first` steps to `last` steps, which always includes zero."""

    step: float
    first: int
    last: int

    @classmethod
    def around(cls, estimates: Iterable[Estimate], balanced: bool = False) -> "Axis":
        ends = [0.0, *(end for each in estimates for end in (each.low, each.high))]
        ends += [-end for end in ends] if balanced else []
        if min(ends) == max(ends):
            return cls(1, -1, 1)
        rough = (max(ends) - min(ends)) / TARGET_STEPS
        power = 10.0 ** floor(log10(rough))
        step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
        return cls(step, floor(min(ends) / step), ceil(max(ends) / step))

    def place(self, number: float) -> float:
        along = (number / self.step - self.first) / (self.last - self.first)
        return round(MARGIN + along * (100 - 2 * MARGIN), 2)

    def whisker(self, estimate: Estimate) -> Whisker:
        return Whisker(*map(self.place, (estimate.value, estimate.low, estimate.high)))

    @property
    def zero(self) -> float:
        return self.place(0)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        numbers = [at * self.step for at in range(self.first, self.last + 1)]
        return [(self.place(each), f"{each:,.6g}".replace("-", "−")) for each in numbers]


SHARES = Axis(0.25, 0, 4)
