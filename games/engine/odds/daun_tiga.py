"""Every hand of daun tiga 'lei, by its place in the ranking and by its pips."""

from typing import Any

from games.engine.odds.samples import by_ranks
from games.engine.odds.tables import Table, tabulated
from games.engine.old.base import Engine
from games.engine.old.daun_tiga.rules import HAND_SIZE, Rules
from games.engine.old.daun_tiga.words import DIGITS

_PIP_RULES = (
    *("pack", "removed-ranks", "hand-size"),
    *("pip-count", "court-pips", "ace-pips", "ace-as-zero"),
)


def tables(engine: Engine[Any], rules: Rules) -> list[Table]:
    strengths, pips = [], []
    for codes, ways in by_ranks(HAND_SIZE, rules.removed_ranks):
        worth = engine.evaluate(rules, codes)
        strengths.append((worth.measures["strength"], worth.label, ways))
        pips.append((worth.measures["pips"], DIGITS[worth.measures["pips"]], ways))
    ranking_rules = (*_PIP_RULES, "hand-ranking", "three-threes", "thirty-is-out")
    return [tabulated("strength", ranking_rules, strengths), tabulated("pips", _PIP_RULES, pips)]
