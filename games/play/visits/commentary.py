"""A demonstration's remarks around one position."""

from django.db.models import Prefetch

from games.models import Claim, Demonstration


class Commentary:
    """`remarks` are the latest so far. `earlier` and `later` are the nearest remarked positions."""

    def __init__(self, demonstration: Demonstration, at: int) -> None:
        self.demonstration = demonstration
        # A draft's remarks are not public, but a claim that one names must be.
        claim = Prefetch("claim", Claim.objects.linked())
        remarks = list(demonstration.remarks.prefetch_related(claim))
        stops = sorted({0, *(remark.after for remark in remarks)})
        self.stop = max(stop for stop in stops if stop <= at)
        self.remarks = [remark for remark in remarks if remark.after == self.stop]
        self.earlier = max((stop for stop in stops if stop < at), default=None)
        self.later = min((stop for stop in stops if stop > at), default=None)
        self.number, self.count = stops.index(self.stop) + 1, len(stops)
