"""One set of rules against many others, each of which differs from it in a single rule."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from games.engine.bots.players import Bot
from games.engine.core.questions.values import Row, Value
from games.lab.trials.comparison import DEALS, MATCHES, PACKETS
from games.lab.trials.plan import Plan, Terms, terms_in
from games.lab.trials.sides import Side
from games.lab.trials.sums import Sums, count

#: Some rules bear only on a match, so a whole one is played with every so many deals.
DEALS_TO_A_MATCH = 10


@dataclass(frozen=True)
class Sensitivity(Plan):
    """A trial is one deal. The sums name an alternative by its place in the list.

    `packs` has the cards of each pack that an alternative names.
    """

    kind = "choices"

    base: Side
    alternatives: list[tuple[str, Value | None]]
    terms: Terms
    packs: dict[str, Row | None] = field(default_factory=dict)

    @classmethod
    def from_json(cls, plan: dict[str, Any]) -> Self:
        base = Side.from_json(plan["sides"][0], plan["players"])
        alternatives = [(name, value) for name, value in plan["alternatives"]]
        return cls(base, alternatives, terms_in(plan), plan.get("packs", {}))

    def particulars(self) -> dict[str, Any]:
        alternatives = [list(each) for each in self.alternatives]
        return {"sides": [self.base.as_json()], "alternatives": alternatives, "packs": self.packs}

    def trial_work(self) -> int:
        deal, match = (self.base.work(whole, self.terms.simulations) for whole in (False, True))
        return (deal + match // DEALS_TO_A_MATCH) * (1 + len(self._others))

    @property
    def move_work(self) -> int:
        return self.base.assembly.move_work

    def play_trial(self, number: int, sums: Sums, bot: Bot | None) -> None:
        seed = self.terms.trial_seed(number)
        for unit in (DEALS,) if number % DEALS_TO_A_MATCH else (DEALS, MATCHES):
            whole = unit == MATCHES
            usual = self.base.play(seed, 0, whole, bot)
            for at, side in enumerate(self._others):
                if whole and self.alternatives[at][0] == PACKETS:
                    continue
                other = side.play(seed, 0, whole, bot)
                count(sums, f"{at}:{unit}:result", other.result != usual.result, 1)
                count(sums, f"{at}:{unit}:winner", other.on_top != usual.on_top, 1)

    @cached_property
    def _others(self) -> list[Side]:
        return [self.base.but(name, value, self.packs) for name, value in self.alternatives]
