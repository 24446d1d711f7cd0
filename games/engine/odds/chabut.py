"""Every keel of main chabut: the two cards dealt, before any is drawn."""

from typing import Any

from games.engine.odds.samples import by_ranks
from games.engine.odds.tables import Table, tabulated
from games.engine.old.base import Engine
from games.engine.old.chabut.rules import KEEL, Rules

_RULES = (
    *("pack", "removed-ranks", "hand-size", "pip-target", "pip-count", "court-pips"),
    *("ace-values", "several-aces", "named-keels"),
)


def tables(engine: Engine[Any], rules: Rules) -> list[Table]:
    keels = [
        (engine.evaluate(rules, codes), ways) for codes, ways in by_ranks(KEEL, rules.removed_ranks)
    ]
    return [
        tabulated(name, _RULES, [(keel.measures[name], keel.label, ways) for keel, ways in keels])
        for name in ("total", "strength")
    ]
