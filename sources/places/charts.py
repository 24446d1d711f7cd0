"""From marks and routes to charts: one for each group of places that lie near each other."""

import math
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sources.models import Region
from sources.places.gazetteer import Gazetteer
from sources.places.labels import NEAR, Box, Label, Point, set_labels

UNITS_PER_DEGREE = 25
#: In degrees: how near two places must be to share a chart, and the least that a chart spans.
NEIGHBOURS = 18
MIN_SPAN = 7
MAX_LINE_LENGTH = 30
MAX_LINES = 7


@dataclass(frozen=True)
class Mark:
    region: Region
    notes: tuple[str, ...] = ()

    @property
    def degrees(self) -> Point:
        return self.region.longitude or 0, self.region.latitude or 0

    @property
    def lines(self) -> list[str]:
        lines = [line for note in self.notes for line in textwrap.wrap(note, MAX_LINE_LENGTH)]
        return lines if len(lines) <= MAX_LINES else [*lines[: MAX_LINES - 1], "and more"]


@dataclass(frozen=True)
class Route:
    title: str
    url: str
    stops: Sequence[Region]
    disputed: bool = False


@dataclass(frozen=True)
class Drawn:
    mark: Mark
    x: int
    y: int
    label: Label | None


class Chart:
    """One map, in a plate carrée projection that is true to scale at its middle latitude."""

    def __init__(
        self, marks: list[Mark], routes: Sequence[Route] = (), *, wide: bool = False
    ) -> None:
        self.wide = wide
        self.width, self.height = (1100, 520) if wide else (440, 380)
        self._fit([mark.degrees for mark in marks], 0.86 if wide else 0.7 if routes else 0.42)
        points = [self._point(mark.degrees) for mark in marks]
        texts = [[mark.region.name, *mark.lines] for mark in marks]
        frame = Box(3, 3, self.width - 3, self.height - 3)
        labels = set_labels(points, texts, frame, NEAR if wide else 170)
        self.marks = [
            Drawn(mark, round(x), round(y), label)
            for mark, (x, y), label in zip(marks, points, labels, strict=True)
        ]
        here = {mark.region for mark in marks}
        self.routes = [(route, legs) for route in routes if (legs := self._legs(route.stops, here))]

    def _fit(self, places: list[Point], share: float) -> None:
        east, north = zip(*places, strict=True)
        self._middle = (min(east) + max(east)) / 2, (min(north) + max(north)) / 2
        narrowing = max(math.cos(math.radians(self._middle[1])), 0.3)
        self._down = min(
            self.width * share / max((max(east) - min(east)) * narrowing, 0.1),
            self.height * max(share, 0.6) / max(max(north) - min(north), 0.1),
            self.height / MIN_SPAN,
        )
        self._across = self._down * narrowing

    @property
    def place_names(self) -> str:
        return ", ".join(str(drawn.mark.region) for drawn in self.marks)

    @property
    def land_transform(self) -> str:
        x, y = self._point((-180, 90))
        across, down = self._across / UNITS_PER_DEGREE, self._down / UNITS_PER_DEGREE
        return f"translate({x:.1f} {y:.1f}) scale({across:.5f} {down:.5f})"

    def _point(self, degrees: Point) -> Point:
        return (
            self.width / 2 + (degrees[0] - self._middle[0]) * self._across,
            self.height / 2 - (degrees[1] - self._middle[1]) * self._down,
        )

    def _legs(self, stops: Sequence[Region], here: set[Region]) -> list[str]:
        """Return each leg's SVG path. It bows left, so a route and its reverse are drawn apart."""
        legs = []
        for start, end in pairwise(stops):
            if start != end and {start, end} <= here:
                (x, y), (u, v) = (self._point(Mark(each).degrees) for each in (start, end))
                bow = (x + u) / 2 + (v - y) * 0.16, (y + v) / 2 - (u - x) * 0.16
                legs.append(f"M{x:.0f} {y:.0f}Q{bow[0]:.0f} {bow[1]:.0f} {u:.0f} {v:.0f}")
        return legs


def marks_of(notes: Iterable[tuple[int | None, str]], gazetteer: Gazetteer) -> list[Mark]:
    """Return a mark for each place, from notes by region. What cannot be placed is left out."""
    placed: dict[Region, list[str]] = defaultdict(list)
    for region_id, note in notes:
        if region := gazetteer.located(region_id):
            placed[region].append(note)
    return [Mark(region, tuple(filter(None, dict.fromkeys(n)))) for region, n in placed.items()]


def groups_of(marks: list[Mark]) -> list[list[Mark]]:
    """Group the marks that lie near each other, from west to east."""
    groups: list[list[Mark]] = []
    for mark in sorted(marks, key=lambda mark: mark.degrees):
        near = [
            group
            for group in groups
            if any(math.dist(mark.degrees, other.degrees) < NEIGHBOURS for other in group)
        ]
        groups = [group for group in groups if group not in near]
        groups.append([*(other for group in near for other in group), mark])
    return sorted(groups, key=lambda group: group[0].degrees)


def close_charts(marks: list[Mark]) -> list[Chart]:
    return [Chart(group) for group in groups_of(marks)]
