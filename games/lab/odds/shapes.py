"""A game's winning shapes under the adopted claims and under each rival."""

from dataclasses import dataclass

from games.lab.odds.chances import Chance
from games.lab.odds.readings import Reading
from games.lab.odds.scales import Bars

NO_SHAPE = 0


@dataclass(frozen=True)
class ShapeLine:
    """One reading's row. Each cell is a count, and whether it differs from the adopted claims'."""

    reading: Reading
    cells: list[tuple[str, bool]]
    chance: Chance
    place: str


class ShapeTable:
    def __init__(self, adopted: Reading) -> None:
        rivals = [Reading(adopted.variant, claim) for claim in adopted.rivals]
        chances = {each: _any_win(each) for each in [adopted, *rivals] if each.tables}
        names = {row.value: row.label for each in chances for row in each.tables["shape"].rows}
        shapes = sorted(set(names) - {NO_SHAPE})
        self.headings = (*(names[shape] for shape in shapes), "paid double")
        self.scale = Bars([chance.share for chance in chances.values()])
        self.lines = [
            ShapeLine(each, _cells(each, adopted, shapes), chance, self.scale.place(chance.share))
            for each, chance in chances.items()
        ]


def _any_win(reading: Reading) -> Chance:
    shapes = reading.tables["shape"]
    return Chance(shapes.total - shapes.count_of(NO_SHAPE), shapes.total)


def _counts(reading: Reading, shapes: list[int]) -> list[int]:
    return [*map(reading.tables["shape"].count_of, shapes), reading.tables["wins"].count_of(2)]


def _cells(reading: Reading, adopted: Reading, shapes: list[int]) -> list[tuple[str, bool]]:
    pairs = zip(_counts(reading, shapes), _counts(adopted, shapes), strict=True)
    return [(f"{count:,}", count != usual) for count, usual in pairs]
