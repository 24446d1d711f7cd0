"""The public regions as a tree, loaded once."""

from collections.abc import Iterator

from sources.models import Region


class Gazetteer:
    """A hidden region is in no tree: what lies within it is shown as if it had no parent."""

    def __init__(self) -> None:
        self.regions: dict[int | None, Region] = {r.pk: r for r in Region.objects.public()}

    def outward(self, region_id: int | None) -> Iterator[Region]:
        """The region itself, then what it lies within."""
        while region := self.regions.get(region_id):
            yield region
            region_id = region.parent_id

    def located(self, region_id: int | None) -> Region | None:
        """The smallest region with coordinates that holds this one."""
        return next((r for r in self.outward(region_id) if r.latitude is not None), None)

    def path(self, region_id: int | None) -> list[str]:
        """For sorting: each region comes after what it lies within."""
        return [region.name for region in self.outward(region_id)][::-1]
