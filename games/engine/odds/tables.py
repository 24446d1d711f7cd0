"""A table of counts, and the adding up of one."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    """Hands that go by one name."""

    label: str
    count: int


@dataclass(frozen=True)
class Row:
    """The hands of one value. If they go by several names, `kinds` parts them."""

    label: str
    value: int
    count: int
    kinds: tuple[Kind, ...] = ()


@dataclass(frozen=True)
class Table:
    """One measure of `evaluate`, highest value first. `rules` are the parameters it rests on."""

    measure: str
    total: int
    rows: tuple[Row, ...]
    rules: tuple[str, ...] = ()

    def count_of(self, value: int) -> int:
        return sum(row.count for row in self.rows if row.value == value)


def tabulated(measure: str, rules: Iterable[str], found: Iterable[tuple[int, str, int]]) -> Table:
    """`found` has a value, a label, and how many hands have both."""
    by_value: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for value, label, hands in found:
        by_value[value][label] += hands
    rows = tuple(_row(value, by_value[value]) for value in sorted(by_value, reverse=True))
    return Table(measure, sum(row.count for row in rows), rows, tuple(rules))


def _row(value: int, named: Counter[str]) -> Row:
    kinds = tuple(Kind(label, count) for label, count in named.most_common())
    # "21, masok mata" already covers "21, masok mata, lunas nikah".
    broadest = [
        kind.label
        for kind in kinds
        if not any(kind.label.startswith((f"{other},", f"{other} (")) for other in named)
    ]
    return Row(" or ".join(broadest), value, named.total(), kinds if len(kinds) > 1 else ())
