"""Conquim's winning shapes under the adopted claims and under each rival."""

from dataclasses import dataclass

from games.engine.old.conquim.hands import NO_SHAPE
from games.engine.old.conquim.words import SHAPES
from games.lab.odds.chances import Chance
from games.lab.odds.readings import Reading
from games.lab.odds.scales import Bars


@dataclass(frozen=True)
class ShapeLine:
    """One reading's row. Each cell is a count, and whether it differs from the adopted claims'."""

    reading: Reading
    cells: list[tuple[str, bool]]
    chance: Chance
    place: str


class ShapeTable:
    headings = (*SHAPES.values(), "paid double")

    def __init__(self, adopted: Reading) -> None:
        rivals = [Reading(adopted.variant, claim) for claim in adopted.rivals]
        chances = {each: _any_win(each) for each in [adopted, *rivals] if each.tables}
        self.scale = Bars([chance.share for chance in chances.values()])
        self.lines = [
            ShapeLine(reading, _cells(reading, adopted), chance, self.scale.place(chance.share))
            for reading, chance in chances.items()
        ]


def _any_win(reading: Reading) -> Chance:
    shapes = reading.tables["shape"]
    return Chance(shapes.total - shapes.count_of(NO_SHAPE), shapes.total)


def _counts(reading: Reading) -> list[int]:
    return [*map(reading.tables["shape"].count_of, SHAPES), reading.tables["wins"].count_of(2)]


def _cells(reading: Reading, adopted: Reading) -> list[tuple[str, bool]]:
    pairs = zip(_counts(reading), _counts(adopted), strict=True)
    return [(f"{count:,}", count != usual) for count, usual in pairs]
