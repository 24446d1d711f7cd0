"""A short worked example of a variant: part of a deal in pictures, and what the deal scores.

Each family says how many `PLAYERS` suit it, finds `faults` with a deal as a lesson, and makes
`pictures` of the best. The seeds are fixed, so an example changes only with the rules.
"""

from collections.abc import Iterator
from typing import Any

from games.engine.core.engine import Engine, Rules
from games.reading.teaching.examples import banking, fishing, melds, tricks, vying
from games.reading.teaching.examples.deal import Deal, best_of, plain_policy
from games.reading.teaching.pictures import Picture

_BY_FAMILY = {
    "tricks": tricks,
    "melds": melds,
    "banking": banking,
    "vying": vying,
    "fishing": fishing,
}


def worked_example(engine: Engine, rules: Rules) -> list[Picture]:
    """Empty if none of the deals that are tried is played to an end."""
    family = _BY_FAMILY[engine.family.name]
    table = rules.seated(min(rules.seats, key=lambda players: abs(players - family.PLAYERS)))
    policy = tricks.policy if family is tricks else plain_policy
    deals: Iterator[Deal[Any, Any]] = (
        Deal(engine, table, seed, policy) for seed in range(1, family.TRIES + 1)
    )
    best = best_of((deal for deal in deals if deal.is_whole), family.faults)
    return [] if best is None else family.pictures(best)
