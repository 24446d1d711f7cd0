"""The public regions as a tree. One that lies within a hidden region has no parent."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from sources.models import Region
from sources.records.queries.expressions import among


class Gazetteer:
    """The public regions by id: all of them, or those `wanted` and their ancestors."""

    def __init__(self, wanted: Iterable[int | None] | None = None) -> None:
        self.regions: dict[int | None, Region] = {}
        ids = set(RegionTree().parents if wanted is None else wanted)
        while missing := {pk for pk in ids - self.regions.keys() if pk}:
            found = Region.objects.public().filter(pk__in=among(missing)).order_by()
            self.regions.update((region.pk, region) for region in found)
            ids = {region.parent_id for region in found}

    def outward(self, region_id: int | None) -> Iterator[Region]:
        """Yield the region, and then its ancestors."""
        while region := self.regions.get(region_id):
            yield region
            region_id = region.parent_id

    def located(self, region_id: int | None) -> Region | None:
        """Return the region, or its nearest ancestor, that has coordinates."""
        return next((r for r in self.outward(region_id) if r.latitude is not None), None)

    def path(self, region_id: int | None) -> list[str]:
        """Return the names from the outermost ancestor down to the region, as a sort key."""
        return [region.name for region in self.outward(region_id)][::-1]


class RegionTree:
    """The tree of all public regions, as ids alone."""

    def __init__(self) -> None:
        rows = Region.objects.public().order_by("pk").values_list("pk", "parent")
        public = {pk for pk, _ in rows}
        self.parents = {pk: parent if parent in public else None for pk, parent in rows}
        self.children: dict[int | None, list[int]] = defaultdict(list)
        for pk, parent in self.parents.items():
            self.children[parent].append(pk)

    def outward(self, pk: int | None) -> Iterator[int]:
        while pk is not None and pk in self.parents:
            yield pk
            pk = self.parents[pk]

    def within(self, pk: int) -> set[int]:
        """Return the region and all its descendants."""
        return {pk}.union(*map(self.within, self.children[pk]))

    def totals(self, counts: Mapping[int, int]) -> Counter[int]:
        """Add each region's count to its ancestors'. A region comes before its descendants."""
        totals: Counter[int] = Counter()
        for pk, count in counts.items():
            for holder in reversed([*self.outward(pk)]):
                totals[holder] += count
        return totals
