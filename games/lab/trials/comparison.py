"""Two sets of rules on the same deals."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from games.engine.bots.players import Bot
from games.engine.core.adoption import differences
from games.engine.core.errors import EngineError
from games.lab.trials.plan import Plan, Terms, terms_in
from games.lab.trials.sides import Outcome, Side
from games.lab.trials.sums import Sums, count

DEALS, MATCHES = UNITS = ("deals", "matches")
#: It decides which cards fall to whom from a shuffle, and so changes no odds.
PACKETS = "deal-packet"


@dataclass(frozen=True)
class Comparison(Plan):
    """A trial is one shuffle, played with each hand at each seat; or else one whole match.

    If it is `independent`, the second side has deals and luck of its own, as a control.
    """

    kind = "comparison"

    first: Side
    second: Side
    terms: Terms
    unit: str = DEALS
    independent: bool = False

    @classmethod
    def from_json(cls, plan: dict[str, Any]) -> Self:
        first, second = (Side.from_json(side, plan["players"]) for side in plan["sides"])
        return cls(first, second, terms_in(plan), plan["unit"], plan["independent"])

    def particulars(self) -> dict[str, Any]:
        sides = [self.first.as_json(), self.second.as_json()]
        return {"sides": sides, "unit": self.unit, "independent": self.independent}

    def trial_work(self) -> int:
        whole, simulations = self.unit == MATCHES, self.terms.simulations
        work = sum(self._turns(side) * side.work(whole, simulations) for side in self._sides)
        following = self._turns(self.first) + len(self._single_changes) if self._is_paired else 0
        return work + following * self.first.work(whole, 0) * 2 // 3

    @property
    def move_work(self) -> int:
        return max(side.assembly.move_work for side in self._sides)

    def play_trial(self, number: int, sums: Sums, bot: Bot | None) -> None:
        whole, seed = self.unit == MATCHES, self.terms.trial_seed(number)
        other_seed = self.terms.trial_seed(number, "control") if self.independent else seed
        firsts, seconds = (
            [side.play(own, turn, whole, bot) for turn in range(self._turns(side))]
            for side, own in zip(self._sides, (seed, other_seed), strict=True)
        )
        for (name, *one), (_, *other) in zip(_measures(firsts), _measures(seconds), strict=True):
            count(sums, name, *one, *other)
        if not self._is_paired:
            return
        pairs = list(zip(firsts, seconds, strict=True))
        parted = [self.second.parts_from(each, seed, at, whole) for at, each in enumerate(firsts)]
        count(sums, "in-play", sum(parted), len(pairs))
        count(sums, "result", sum(a.result != b.result for a, b in pairs), len(pairs))
        count(sums, "winner", sum(a.on_top != b.on_top for a, b in pairs), len(pairs))
        for name, side in self._single_changes.items():
            count(sums, f"rule:{name}", side.parts_from(firsts[0], seed, 0, whole), 1)

    @property
    def _sides(self) -> tuple[Side, Side]:
        return self.first, self.second

    @property
    def _is_paired(self) -> bool:
        """Whether one side's moves and results mean anything to the other."""
        first, second = self._sides
        return (
            first.engine is second.engine and first.hands == second.hands and not self.independent
        )

    def _turns(self, side: Side) -> int:
        return side.hands if self.unit == DEALS else 1

    @cached_property
    def _single_changes(self) -> dict[str, Side]:
        """Where several rules differ, the first side with each of them by itself, if it can be."""
        first, second = self._sides
        differing = differences((first.engine, first.values), (second.engine, second.values))
        values: dict[str, Any] = second.values
        packs = {values.get("pack", ""): values.get("pack-cards")}
        changes = {}
        for rule, (_, value) in differing.items() if len(differing) > 1 else ():
            with suppress(EngineError):
                changed = first.but(rule, value, packs)
                if changed.hands == first.hands:
                    changes[rule] = changed
        return changes


def _measures(outcomes: list[Outcome]) -> Iterator[tuple[str, int, int]]:
    """Each as a part and a whole."""
    plays, players = len(outcomes), len(outcomes[0].gains)
    moves = sum(len(each.course.moves) for each in outcomes)
    tops = [each.on_top for each in outcomes]
    total = sum(sum(each.gains) for each in outcomes)
    yield "deals", sum(len(each.deals) for each in outcomes), plays
    yield "moves", moves, plays
    yield "choices", sum(each.course.choices for each in outcomes), moves
    yield "spread", sum(max(each.gains) - min(each.gains) for each in outcomes), plays
    yield "draws", sum(not any(top) for top in tops), plays
    for seat in range(players):
        own = sum(each.gains[seat] for each in outcomes)
        yield f"advantage-{seat}", own * players - total, plays * players
        yield f"on-top-{seat}", sum(top[seat] for top in tops), plays
