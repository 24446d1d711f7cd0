"""The figures of a comparison, each with its name in words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from games.engine.core.adoption import differences
from games.engine.registry import engine_named
from games.lab.trials.comparison import DEALS, MATCHES, PACKETS
from games.lab.trials.sums import Estimate, Ratios, Sums

NO_DIFFERENCE = "no detectable difference"
HIGHER, LOWER = "higher in the second", "lower in the second"
SINGULAR = {DEALS: "deal", MATCHES: "match"}


@dataclass(frozen=True)
class Measure:
    name: str
    label: str
    is_share: bool
    first: Estimate
    second: Estimate
    difference: Estimate
    finding: str


@dataclass(frozen=True)
class Change:
    """A share of the paired deals or matches."""

    name: str
    label: str
    share: Estimate


@dataclass(frozen=True)
class Difference:
    """A rule on which the sides differ. `in_play` is its effect alone, if that was measured.

    For a row, `parameter` is `table/row`, and a side that lacks it has `None`.
    """

    parameter: str
    first: object
    second: object
    in_play: Estimate | None


@dataclass(frozen=True)
class Compared:
    measures: list[Measure]
    changes: list[Change]
    rules: list[Difference]
    notes: list[str]

    def starting(self, start: str) -> list[Measure]:
        return [each for each in self.measures if each.name.startswith(start)]


def compared(plan: dict[str, Any], sums: Sums) -> Compared:
    one = SINGULAR[plan["unit"]]
    changes = [
        Change(name, label, Ratios(sums[name]).share())
        for name, label in (
            ("in-play", "The difference comes into play"),
            ("result", f"The {one}’s scores change"),
            ("winner", "Someone else comes out on top"),
        )
        if name in sums
    ]
    measures = [_measure(sums, *each) for each in _measure_labels(plan)]
    rules = _differences(plan, sums)
    return Compared(measures, changes, rules, list(_notes(plan, rules, changes)))


def seat_name(seat: int, unit: str) -> str:
    dealer = "dealer" if unit == DEALS else "first dealer"
    return f"{seat} after the {dealer}" if seat else f"the {dealer}"


def _measure_labels(plan: dict[str, Any]) -> Iterator[tuple[str, str, bool]]:
    unit, seats = plan["unit"], range(plan["players"])
    if unit == MATCHES:
        yield "deals", "Deals in a match", False
    yield "moves", f"Moves in a {SINGULAR[unit]}", False
    yield "choices", "Choices at each move", False
    yield "spread", "Spread of scores, best less worst", False
    yield "draws", "Draws, in which all score alike", True
    yield from ((f"advantage-{s}", f"Advantage: {seat_name(s, unit)}", False) for s in seats)
    yield from ((f"on-top-{s}", f"On top: {seat_name(s, unit)}", True) for s in seats)


def _measure(sums: Sums, name: str, label: str, is_share: bool) -> Measure:
    ratios = Ratios(sums[name])
    own, gap = ratios.share if is_share else ratios.mean, ratios.difference()
    finding = NO_DIFFERENCE if not gap.excludes_zero else HIGHER if gap.value > 0 else LOWER
    return Measure(name, label, is_share, own(0), own(1), gap, finding)


def _differences(plan: dict[str, Any], sums: Sums) -> list[Difference]:
    differing, found = _differing_values(plan["sides"]), []
    for rule, (first, second) in differing.items():
        totals = sums.get("in-play" if len(differing) == 1 else f"rule:{rule}")
        found.append(Difference(rule, first, second, Ratios(totals).share() if totals else None))
    return found


def _differing_values(sides: list[dict[str, Any]]) -> Mapping[str, tuple[object, object]]:
    """A plan of format 1 keeps the names and values with which it was run, as its sums do."""
    (engine, first), (other, second) = ((engine_named(s["engine"]), s["rules"]) for s in sides)
    if "format" in sides[0]:
        return differences((engine, first), (other, second))
    # The database does not keep the order of a JSON object's keys.
    names = [name for name in (*engine.questions, *sorted(first)) if name in first.keys() & second]
    return {name: (first[name], second[name]) for name in names if first[name] != second[name]}


def _notes(plan: dict[str, Any], rules: list[Difference], changes: list[Change]) -> Iterator[str]:
    first, second = plan["sides"]
    if plan["independent"]:
        yield "The second side had deals and luck of its own, so no deal has a twin to differ from."
    if first["engine"] != second["engine"]:
        yield "These are different games. Their scores are not counted in the same unit."
    elif not rules and not plan["independent"]:
        yield "The two sides have the same rules."
    elif changes and not changes[0].share.value and plan["unit"] == DEALS:
        yield "No single deal was affected. A rule about the match shows only in whole matches."
    if plan["unit"] == MATCHES and any(each.parameter == PACKETS for each in rules):
        yield (
            "The two deal in different packets, so after a match’s first deal the same shuffle "
            "gives them different hands. That alone changes the result, though not the odds."
        )
