"""Counters as they lie on a table, for `games/tables/heap.html`."""

from dataclasses import dataclass

STACK = 10
#: Beyond this the drawing stops growing, and only the figure does.
MAX_DRAWN = 40


@dataclass(frozen=True)
class Heap:
    amount: int

    @property
    def stacks(self) -> list[range]:
        drawn = min(self.amount, MAX_DRAWN)
        return [range(min(STACK, drawn - laid)) for laid in range(0, drawn, STACK)]
