"""Events and attestations on one scale of years. A doubtful date is drawn as doubtful."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.models import Event, Game, Variant
from games.research.mentions import Named
from sources.models import Region
from sources.records.dates import is_doubtful

#: In percent of the scale: the minimum width of a span, and the tail of an open end.
MIN_WIDTH = 1.2
TAIL = 6.0
#: The years between ticks, of which the least that gives few enough is used.
STEPS = (10, 20, 50, 100, 200, 500)


@dataclass(frozen=True)
class Moment:
    """An event, a variant as `played` or `recorded`, or a game as `named`."""

    record: Event | Variant | Game
    kind: str
    date: str
    first: int | None
    last: int | None
    named: Named | None = None

    @property
    def years(self) -> list[int]:
        return [year for year in (self.first, self.last) if year is not None]

    @property
    def places(self) -> list[Region]:
        if isinstance(self.record, Event):
            return list(self.record.regions.all())
        region = self.named.region if self.named else getattr(self.record, "region", None)
        return [region] if region else []

    @property
    def doubtful(self) -> bool:
        return is_doubtful(self.date)


@dataclass(frozen=True)
class Bar:
    """A span, in percent of the scale. `before` and `after` place the tails of open ends."""

    left: float
    width: float
    before: float | None
    after: float | None


def moments_of(
    events: Iterable[Event], variants: Iterable[Variant], named: Iterable[Named]
) -> list[Moment]:
    """Return their moments in order of time, the undated last."""
    found = [Moment(e, e.get_kind_display(), e.date, e.date_from, e.date_to) for e in events]
    for v in variants:
        found += [Moment(v, "played", v.period, v.period_from, v.period_to)] if v.period else []
        found.append(Moment(v, "recorded", v.recorded, v.recorded_from, v.recorded_to))
    found += [Moment(each.game, "named", each.date, *each.years, each) for each in named]
    return sorted(found, key=lambda moment: (not moment.years, moment.years, moment.record.slug))


class Scale:
    def __init__(self, moments: list[Moment]) -> None:
        years = [year for moment in moments for year in moment.years] or [2000]
        self.step = next((n for n in STEPS if max(years) - min(years) <= 7 * n), 2000)
        self.start = (min(years) - 1) // self.step * self.step
        self.end = (max(years) // self.step + 1) * self.step

    @property
    def ticks(self) -> list[tuple[int, float]]:
        years = range(self.start + self.step, self.end, self.step)
        return [(year, self._at(year)) for year in years]

    def bar(self, moment: Moment) -> Bar | None:
        if not moment.years:
            return None
        left, right = self._at(moment.years[0]), self._at(moment.years[-1] + 1)
        width = round(max(right - left, MIN_WIDTH), 2)
        before = round(left - TAIL, 2) if moment.first is None else None
        return Bar(left, width, before, round(left + width, 2) if moment.last is None else None)

    def _at(self, year: int) -> float:
        return round(100 * (year - self.start) / (self.end - self.start), 2)
