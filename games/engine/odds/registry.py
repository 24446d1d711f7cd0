"""Which families have odds that can be counted."""

from collections.abc import Callable
from functools import lru_cache

from games.engine.core.engine import Engine, Rules
from games.engine.core.errors import EngineError
from games.engine.odds import banking, melds, vying
from games.engine.odds.tables import Table

#: By family. A counter raises `NotCountedError`, before any long work, for rules beyond it.
_COUNTERS: dict[str, Callable[[Engine, Rules], list[Table]]] = {
    "banking": banking.tables,
    "melds": melds.tables,
    "vying": vying.tables,
}


def has_odds(engine: Engine | None) -> bool:
    """Whether its family has any. A variant's own rules may still be beyond counting."""
    return engine is not None and engine.family.name in _COUNTERS


def tables_for(engine: Engine, rules: Rules) -> list[Table]:
    """Counts over every hand that one seat can be dealt, at a table of the usual size."""
    if not has_odds(engine):
        raise EngineError(
            f"No exact odds are counted for {engine.title}. They are counted for banking games, "
            "vying games, and games of melds in which a hand can be complete as it is dealt."
        )
    return list(_counted(engine, rules))


@lru_cache(maxsize=128)
def _counted(engine: Engine, rules: Rules) -> tuple[Table, ...]:
    return tuple(_COUNTERS[engine.family.name](engine, rules))
