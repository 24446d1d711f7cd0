"""Exact odds as the sheets of a workbook."""

from collections.abc import Iterable, Iterator

from games.lab.odds.measures import MEASURES
from games.lab.odds.readings import Reading
from games.models import Claim
from sources.reading.spreadsheets.layouts import cell_of, sheet_of
from sources.reading.spreadsheets.workbook import Cell, Sheet

HEADINGS = ("Variant", "Reading", "Measure", "Hand", "Kind", "Hands", "Out of", "Chance")


def odds_sheets(readings: list[Reading]) -> Iterator[Sheet]:
    """Yield a row for each kind of hand, so that a measure sums to its total, and the claims."""
    yield Sheet("Odds", HEADINGS, [row for reading in readings for row in _rows(reading)])
    if refused := [[*_named(each), each.refusal] for each in readings if each.refusal]:
        yield Sheet("Not counted", ("Variant", "Reading", "Why not"), refused)
    claims = (c for each in readings for table in each.tables.values() for c in each.grounds(table))
    yield sheet_of(Claim, list(dict.fromkeys(claim.pk for claim in claims)))


def _rows(reading: Reading) -> Iterable[list[Cell]]:
    for measure in MEASURES[reading.family]:
        if measure.is_among(reading.tables):
            table = reading.tables[measure.name]
            for row in table.rows:
                for kind in row.kinds or [row]:
                    counts = (kind.count, table.total, kind.count / table.total)
                    yield [*_named(reading), measure.title, row.label, kind.label, *counts]


def _named(reading: Reading) -> list[Cell]:
    rules = f"Rival: {reading.rival.statement}" if reading.rival else "The adopted claims"
    return [cell_of(reading.variant), rules]
