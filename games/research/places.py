"""Counts of variants by place, for a map on which there are too many to name."""

from dataclasses import dataclass

from games.research.counting import counts
from games.research.traits import REGION
from sources.models import Region
from sources.places.gazetteer import Gazetteer, RegionTree

MAX_PLACES = 40


@dataclass(frozen=True)
class Place:
    """A region and its count of variants.

    It `gathers` if the count includes smaller regions, and `is_opened` if those are listed apart.
    """

    region: Region
    variants: int
    gathers: bool
    is_opened: bool


class Places:
    """The places within a region, or anywhere. The fullest are split up while there is room."""

    def __init__(self, within: Region | None) -> None:
        self._tree, self._own = RegionTree(), counts(REGION, guesses=True)
        self._totals = self._tree.totals(self._own)
        self._top = within.pk if within else None

    @property
    def regions(self) -> set[int]:
        return self._tree.within(self._top) if self._top else set(self._tree.parents)

    def gathered(self) -> tuple[list[Place], Gazetteer]:
        closed, opened = set(self._parts(self._top)), {self._top}
        for pk in sorted(self._totals, key=lambda pk: -self._totals[pk]):
            if pk in closed and (parts := self._parts(pk)):
                shown = len(closed) + sum(each in self._own for each in opened)
                if shown + len(parts) <= MAX_PLACES:
                    closed, opened = (closed - {pk}).union(parts), opened | {pk}
        numbers = {pk: self._own[pk] for pk in opened if pk in self._own}
        numbers |= {pk: self._totals[pk] for pk in closed}
        gazetteer = Gazetteer(numbers)
        places = [
            Place(
                gazetteer.regions[pk], number, pk in closed and bool(self._parts(pk)), pk in opened
            )
            for pk, number in numbers.items()
            if pk in gazetteer.regions
        ]
        return sorted(places, key=lambda place: gazetteer.path(place.region.pk)), gazetteer

    def _parts(self, pk: int | None) -> list[int]:
        return [part for part in self._tree.children[pk] if self._totals[part]]
