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
FULL_CIRCLE = 360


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
    """One map, in a plate carrée projection that is true to scale at its middle latitude.

    The globe is cut where it has no marks for longest, so a chart may lie across the date line.
    """

    def __init__(
        self,
        marks: list[Mark],
        routes: Sequence[Route] = (),
        *,
        wide: bool = False,
        shrunk: bool = False,
    ) -> None:
        self.wide, self._given = wide, (marks, routes)
        self.width, self.height = (1100, 520) if wide else (440, 300) if shrunk else (440, 380)
        is_overview = wide or shrunk
        self._fit(
            [mark.degrees for mark in marks], 0.86 if is_overview else 0.7 if routes else 0.42
        )
        points = [self._point(mark.degrees) for mark in marks]
        texts = [
            [] if shrunk and _is_crowded(point, points) else [mark.region.name, *mark.lines]
            for mark, point in zip(marks, points, strict=True)
        ]
        frame = Box(3, 3, self.width - 3, self.height - 3)
        labels = set_labels(points, texts, frame, NEAR if is_overview else 170)
        self.marks = [
            Drawn(mark, round(x), round(y), label)
            for mark, (x, y), label in zip(marks, points, labels, strict=True)
        ]
        here = {mark.region for mark in marks}
        self.routes = [(route, legs) for route in routes if (legs := self._legs(route.stops, here))]

    def _fit(self, places: list[Point], share: float) -> None:
        self._west = _western_edge([longitude for longitude, _ in places])
        east = [self._unwrapped(longitude) for longitude, _ in places]
        north = [latitude for _, latitude in places]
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
    def for_phone(self) -> "Chart":
        """The whole of a wide chart in a narrow frame, where a crowded mark has no label."""
        return Chart(*self._given, shrunk=True)

    @property
    def land_transforms(self) -> list[str]:
        """One for each turn of the globe that is in view."""
        across, down = self._across / UNITS_PER_DEGREE, self._down / UNITS_PER_DEGREE
        corners = [self._project((turn * FULL_CIRCLE - 180, 90)) for turn in (-1, 0, 1, 2)]
        return [
            f"translate({x:.1f} {y:.1f}) scale({across:.5f} {down:.5f})"
            for x, y in corners
            if -FULL_CIRCLE * self._across < x < self.width
        ]

    def _unwrapped(self, longitude: float) -> float:
        """East of the date line, a chart that lies across it counts on from 180."""
        return longitude + FULL_CIRCLE if longitude < self._west else longitude

    def _point(self, degrees: Point) -> Point:
        return self._project((self._unwrapped(degrees[0]), degrees[1]))

    def _project(self, degrees: Point) -> Point:
        return (
            self.width / 2 + (degrees[0] - self._middle[0]) * self._across,
            self.height / 2 - (degrees[1] - self._middle[1]) * self._down,
        )

    def _legs(self, stops: Sequence[Region], here: set[Region]) -> list[str]:
        """Return each leg's SVG path. It bows left, so a route and its reverse are drawn apart.

        A leg goes the shorter way round. If that is over the cut, it leaves the chart at one side
        and comes in at the other.
        """
        legs = []
        for start, end in pairwise(stops):
            if start != end and {start, end} <= here:
                origin, goal = Mark(start).degrees, Mark(end).degrees
                (x, y), (u, v) = self._point(origin), self._point(goal)
                run = _eastward(origin[0], goal[0]) * self._across
                if abs(x + run - u) < 1:
                    legs.append(_bow(x, y, u, v))
                else:
                    legs += [_bow(x, y, x + run, v), _bow(u - run, y, u, v)]
        return legs


def _is_crowded(point: Point, points: list[Point]) -> bool:
    """Whether a label beside it could be taken for another's."""
    return sum(math.dist(point, other) < NEAR for other in points) > 1


def _bow(x: float, y: float, u: float, v: float) -> str:
    bend = (x + u) / 2 + (v - y) * 0.16, (y + v) / 2 - (u - x) * 0.16
    return f"M{x:.0f} {y:.0f}Q{bend[0]:.0f} {bend[1]:.0f} {u:.0f} {v:.0f}"


def _eastward(start: float, end: float) -> float:
    """The degrees from one longitude to another, the shorter way. Westward is negative."""
    return math.remainder(end - start, FULL_CIRCLE)


def _western_edge(longitudes: list[float]) -> float:
    """Return the longitude that has the widest gap to its west."""
    ordered = sorted(longitudes)
    gaps = pairwise([ordered[-1] - FULL_CIRCLE, *ordered])
    return max(gaps, key=lambda gap: gap[1] - gap[0])[1]


def _distance(one: Point, other: Point) -> float:
    return math.hypot(_eastward(one[0], other[0]), other[1] - one[1])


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
            if any(_distance(mark.degrees, other.degrees) < NEIGHBOURS for other in group)
        ]
        groups = [group for group in groups if group not in near]
        groups.append([*(other for group in near for other in group), mark])
    return sorted(groups, key=lambda group: group[0].degrees)


def close_charts(marks: list[Mark]) -> list[Chart]:
    return [Chart(group) for group in groups_of(marks)]
