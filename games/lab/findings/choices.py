"""Which choices matter: an experiment's figures, set against the claims as they stand now."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from games.engine.core.errors import EngineError
from games.engine.formats.upgrade import converted
from games.engine.registry import engine_named
from games.lab.alternatives import Doubt, doubts_of
from games.lab.forms import seated
from games.lab.trials.sums import Estimate, Ratios
from games.lab.trials.version import engine_version
from games.models import Claim, Experiment, Variant
from games.rules.wording import token_of

CLAIMS_CHANGED = "Today’s claims do not give the rules and alternatives that were measured."
ENGINE_CHANGED = "It was measured with another version of the engine."
NOT_YET = "No alternative to it was part of this experiment."
SHARES = ("deals:result", "deals:winner", "matches:result", "matches:winner")


@dataclass(frozen=True)
class Tried:
    """One alternative, and the share of deals and of matches whose scores or winner it changed."""

    value: object
    claim: Claim | None
    deal_scores: Estimate | None
    deal_winner: Estimate | None
    match_scores: Estimate | None
    match_winner: Estimate | None

    @property
    def weight(self) -> tuple[float, ...]:
        shares = (self.deal_scores, self.match_winner, self.match_scores)
        return tuple(share.value if share else 0 for share in shares)


@dataclass(frozen=True)
class Ranked:
    """One rule's alternatives, largest effect first. `doubt` is `None` once it is settled."""

    parameter: str
    value: object
    doubt: Doubt | None
    tried: list[Tried]


@dataclass(frozen=True)
class Ranking:
    ranked: list[Ranked]
    unmeasured: list[tuple[Doubt, str]]
    #: Why the result no longer applies to the variant. Empty if it does.
    stale: str


class CurrentRules:
    """A variant's rules and doubts as they are now, for a number of players."""

    def __init__(self, variant: Variant, players: int | None = None) -> None:
        try:
            (base,) = seated([(variant, None)], players)
        except EngineError:
            self.side, self.doubts = None, {}
        else:
            self.side = base.as_json()
            self.doubts = {each.ground.rule: each for each in doubts_of(variant, base)}
        self.claims = {
            token_of([name, other.value]): other.claim
            for name, doubt in self.doubts.items()
            for other in doubt.alternatives
        }

    def staleness(self, plan: dict[str, Any], in_part: bool = False) -> str:
        """With `in_part`, the plan need not have tried every alternative."""
        if "format" not in plan["sides"][0]:
            return ENGINE_CHANGED
        tried = set(map(token_of, plan["alternatives"]))
        is_current = tried <= self.claims.keys() if in_part else tried == self.claims.keys()
        if plan["sides"] != [self.side] or not is_current:
            return CLAIMS_CHANGED
        return ENGINE_CHANGED if plan["engine_version"] != engine_version() else ""


def ranking(experiment: Experiment) -> Ranking:
    plan, sums = experiment.plan, experiment.sums
    current = CurrentRules(experiment.variant, plan["players"])
    tried = defaultdict(list)
    for at, (name, value) in enumerate(plan["alternatives"]):
        totals = (sums.get(f"{at}:{share}") for share in SHARES)
        shares = [Ratios(each).share() if each else None for each in totals]
        claim = current.claims.get(token_of(converted(name, value)))
        tried[name].append(Tried(value, claim, *shares))
    side = plan["sides"][0]
    values = side["rules"]
    if any("/" in name for name in tried):
        values = engine_named(side["engine"]).by_rule(values) | values
    # A plan of format 1 keeps the names and values with which it was run.
    rules_now = {name: converted(name, values.get(name))[0] for name in tried}
    ranked = [
        Ranked(name, values.get(name), current.doubts.get(rules_now[name]), _by_effect(each))
        for name, each in tried.items()
    ]
    ranked.sort(key=lambda each: each.tried[0].weight, reverse=True)
    unmeasured = [
        (doubt, doubt.obstacle or NOT_YET)
        for rule, doubt in current.doubts.items()
        if rule not in rules_now.values()
    ]
    return Ranking(ranked, unmeasured, current.staleness(plan, in_part=experiment.pk is None))


def _by_effect(tried: list[Tried]) -> list[Tried]:
    return sorted(tried, key=lambda each: each.weight, reverse=True)
