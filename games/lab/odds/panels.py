"""One measure under several readings, side by side and on one scale."""

from dataclasses import dataclass

from games.engine.odds import Kind, Row, Table
from games.lab.odds.chances import Chance
from games.lab.odds.measures import MEASURES, Measure
from games.lab.odds.rarity import departures
from games.lab.odds.readings import Reading
from games.lab.odds.scales import Scale


@dataclass(frozen=True)
class Line:
    """A row, or if `is_part` one kind of hand within the row above."""

    label: str
    chance: Chance
    place: str
    departs: bool = False
    is_part: bool = False


class Panel:
    def __init__(self, reading: Reading, measure: Measure, scale: Scale) -> None:
        table = reading.tables[measure.name]
        self.reading = reading
        self.total = f"{table.total:,}"
        self.claims = reading.grounds(table)
        self.tally = reading.tally(table)
        self.departures = departures(table) if measure.ranks else []
        departing = {row for each in self.departures if each.is_marked for row in each.rows}
        self.lines = []
        for row in table.rows:
            for hands in _with_parts(row):
                chance = Chance(hands.count, table.total)
                place = scale.place(chance.share)
                self.lines.append(
                    Line(hands.label, chance, place, hands in departing, hands is not row)
                )


class Section:
    def __init__(self, measure: Measure, readings: list[Reading]) -> None:
        tables = [reading.tables[measure.name] for reading in readings]
        self.measure = measure
        self.is_alike = len(tables) > 1 and len({table.rows for table in tables}) == 1
        self.scale = measure.scale([share for table in tables for share in _shares(table)])
        self.panels = [Panel(reading, measure, self.scale) for reading in readings]


def sections_of(readings: list[Reading]) -> list[Section]:
    return [
        Section(measure, own)
        for family, measures in MEASURES.items()
        for measure in measures
        if (own := [r for r in readings if r.family == family and measure.is_among(r.tables)])
    ]


def _with_parts(row: Row) -> list[Row | Kind]:
    return [row, *(kind for kind in row.kinds if kind.label != row.label)]


def _shares(table: Table) -> list[float]:
    return [hands.count / table.total for row in table.rows for hands in _with_parts(row)]
