"""Which families have odds that can be counted."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from games.engine.core.engine import Engine, Rules
from games.engine.core.errors import EngineError
from games.engine.odds import banking, melds, vying
from games.engine.odds.tables import NotCountedError, Table


class Counter(NamedTuple):
    """`check` raises `NotCountedError`, with no long work, for rules that are beyond `tables`."""

    check: Callable[[Rules], None]
    tables: Callable[[Engine, Rules], list[Table]]


#: By family.
_COUNTERS = {
    "banking": Counter(banking.check, banking.tables),
    "melds": Counter(melds.check, melds.tables),
    "vying": Counter(vying.check, vying.tables),
}


def has_odds(engine: Engine | None) -> bool:
    """Whether its family has any. A variant's own rules may still be beyond counting."""
    return engine is not None and engine.family.name in _COUNTERS


@lru_cache(maxsize=128)
def can_be_counted(engine: Engine, rules: Rules) -> bool:
    """Whether `tables_for` gives any, found without counting them."""
    if not has_odds(engine):
        return False
    try:
        _COUNTERS[engine.family.name].check(rules)
    except NotCountedError:
        return False
    return True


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
    counter = _COUNTERS[engine.family.name]
    counter.check(rules)
    return tuple(counter.tables(engine, rules))
