"""Which tables each family's page shows, and what it says of them."""

from dataclasses import dataclass

from games.engine.registry import ENGINES
from games.lab.odds.scales import Bars, Powers, Scale


@dataclass(frozen=True)
class Measure:
    """One table of odds. If it `ranks`, each row beats the rows below it."""

    name: str
    title: str
    meaning: str
    scale: type[Scale]
    ranks: bool = True


#: By family. A variant shows those for which its own rules give a table.
MEASURES = {
    "daun-tiga": [
        Measure("strength", "The ranking", "Every hand of three cards, the best first.", Powers),
        Measure(
            "pips",
            "Pips",
            "The same hands by their pips alone, whether or not the ranking names them.",
            Bars,
            ranks=False,
        ),
    ],
    "chabut": [
        Measure(
            "total",
            "The keels",
            "The two cards dealt, by their best total. A higher keel would win if both players "
            "stood on what they were dealt; what they go on to draw is not counted.",
            Bars,
        )
    ],
    "conquim": [
        Measure(
            "wins",
            "Complete as dealt",
            "Every hand of seven cards, by what it is paid before any card is drawn.",
            Powers,
        )
    ],
    "gile": [
        Measure("piccolo", "The piccolo", "Every hand of three cards, by its pair.", Powers),
        Measure("punto", "The punto", "The same hands by their best count in one suit.", Bars),
    ],
}


def engines_with_odds() -> list[str]:
    return [name for name, engine in ENGINES.items() if engine.family.name in MEASURES]
