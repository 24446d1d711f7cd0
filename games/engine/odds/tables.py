"""A table of counts, and the adding up of one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from games.engine.core.errors import EngineError


class NotCountedError(EngineError):
    """Rules that can be played, but whose hands are too many to count or have no value as dealt."""


@dataclass(frozen=True)
class Kind:
    """Hands that go by one name."""

    label: str
    count: int


@dataclass(frozen=True)
class Row:
    """The hands of one value. If they go by other names than `label`, `kinds` parts them."""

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


def tabulated(
    measure: str,
    rules: Iterable[str],
    found: Iterable[tuple[int, str, int]],
    labels: Mapping[int, str] | None = None,
) -> Table:
    """`found` has a value, a name, and how many hands have both. `labels` are by value."""
    by_value: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for value, name, hands in found:
        by_value[value][name] += hands
    rows = []
    for value, named in sorted(by_value.items(), reverse=True):
        label = (labels or {}).get(value) or _covering(named)
        kinds = [Kind(*kind) for kind in named.most_common()] if set(named) != {label} else []
        rows.append(Row(label, value, named.total(), tuple(kinds)))
    return Table(measure, sum(row.count for row in rows), tuple(rows), tuple(rules))


def _covering(named: Counter[str]) -> str:
    """One label for several names. "13" already covers "13, ace and two"."""
    narrower = tuple(name + mark for name in named for mark in (",", " ("))
    return " or ".join(name for name, _ in named.most_common() if not name.startswith(narrower))
