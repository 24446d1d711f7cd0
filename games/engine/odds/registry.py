"""Which engines have odds that can be counted."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

from games.engine.core.errors import EngineError
from games.engine.odds import chabut, conquim, daun_tiga, gile
from games.engine.odds.tables import Table
from games.engine.old.base import Engine

_COUNTERS: dict[str, Callable[[Engine[Any], Any], list[Table]]] = {
    "chabut": chabut.tables,
    "conquim": conquim.tables,
    "daun-tiga": daun_tiga.tables,
    "gile": gile.tables,
}


def has_odds(engine: Engine[Any] | None) -> bool:
    return engine is not None and engine.name in _COUNTERS


def tables_for(engine: Engine[Any], rules: Hashable) -> list[Table]:
    """Counts over every hand that one seat can be dealt under these `Rules`."""
    if not has_odds(engine):
        raise EngineError(
            f"No exact odds are counted for {engine.title}. They are counted for daun tiga ’lei, "
            "main chabut, Conquim and Gile alla Greca."
        )
    return list(_counted(engine, rules))


@lru_cache(maxsize=128)
def _counted(engine: Engine[Any], rules: Hashable) -> tuple[Table, ...]:
    return tuple(_COUNTERS[engine.name](engine.own, rules.own))
