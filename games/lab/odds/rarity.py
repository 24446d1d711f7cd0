"""Where a ranking departs from rarity: a commoner hand that beats a rarer."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils.text import capfirst

from games.engine.odds import Kind, Row, Table


@dataclass(frozen=True)
class Departure:
    """`beaten` is the rarest kind of hand below each of these `rows`, and rarer than they are.

    It `is_marked` if they are at least twice as common.
    """

    rows: list[Row]
    beaten: Kind
    is_marked: bool

    @property
    def words(self) -> str:
        first, last = self.rows[0], self.rows[-1]
        counts = sorted(row.count for row in self.rows)
        rarer = "rarer" if self.is_marked else "somewhat rarer"
        beaten = f"“{self.beaten.label}”, which is {rarer} ({self.beaten.count:,})"
        if len(self.rows) == 1:
            return f"“{capfirst(first.label)}” ({first.count:,} hands) beats {beaten}."
        each = f"{counts[0]:,}" + (f" to {counts[-1]:,}" if counts[0] != counts[-1] else "")
        return (
            f"{len(self.rows)} classes, from “{first.label}” down to “{last.label}” "
            f"({each} hands each), beat {beaten}."
        )


def departures(table: Table) -> list[Departure]:
    """From the top of the ranking down."""
    found: defaultdict[tuple[Kind, bool], list[Row]] = defaultdict(list)
    rarest: Kind | None = None
    for row in reversed(table.rows):
        if rarest and rarest.count < row.count:
            found[rarest, row.count >= 2 * rarest.count].insert(0, row)
        for kind in row.kinds or [Kind(row.label, row.count)]:
            if rarest is None or kind.count < rarest.count:
                rarest = kind
    return [Departure(rows, *why) for why, rows in reversed(found.items())]
