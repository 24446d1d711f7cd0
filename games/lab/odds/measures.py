"""Which tables each family's page shows, and what it says of them."""

from collections.abc import Collection
from dataclasses import dataclass

from games.engine.registry import ENGINES
from games.lab.odds.scales import Bars, Powers, Scale


@dataclass(frozen=True)
class Measure:
    """One table of odds. If it `ranks`, each row beats the rows below it.

    It is left out for a variant that has the table named in `unless`, which says the same.
    """

    name: str
    title: str
    meaning: str
    scale: type[Scale]
    ranks: bool = True
    unless: str = ""

    def is_among(self, tables: Collection[str]) -> bool:
        return self.name in tables and self.unless not in tables


#: By family. A variant shows those for which its own rules give a table.
MEASURES = {
    "banking": [
        Measure(
            "strength",
            "The ranking",
            "Every hand that can be dealt, the best first.",
            Powers,
            unless="total",
        ),
        Measure(
            "pips",
            "Pips",
            "The same hands by their pips alone, whether or not the ranking names them.",
            Bars,
            ranks=False,
        ),
        Measure(
            "total",
            "The hands as dealt",
            "The cards dealt, by their best total. What the players go on to draw is not counted.",
            Bars,
        ),
    ],
    "melds": [
        Measure(
            "wins",
            "Complete as dealt",
            "Every hand that can be dealt, by what it is paid before any card is drawn.",
            Powers,
        )
    ],
    "vying": [
        Measure("combination", "The ranking", "Every hand as it is dealt, the best first.", Powers),
        Measure("suit_count", "The suit count", "Every hand by its best count in one suit.", Bars),
        Measure("total", "The total", "Every hand by its count before any draw.", Bars, False),
        # The first two again, as the released spelling names them.
        Measure("piccolo", "The piccolo", "Every hand as it is dealt, by its pair.", Powers),
        Measure("punto", "The punto", "The same hands by their best count in one suit.", Bars),
    ],
}


def engines_with_odds() -> list[str]:
    return [name for name, engine in ENGINES.items() if engine.family.name in MEASURES]
