"""Every engine, by the name that variants and game records use."""

from typing import Any

from games.engine.base import Engine
from games.engine.chabut.engine import Chabut
from games.engine.conquim.engine import Conquim
from games.engine.daun_tiga.engine import DaunTiga
from games.engine.errors import InvalidRecordError, quoted
from games.engine.gile.engine import Gile
from games.engine.hombre.engine import Hombre
from games.engine.manilha.engine import Manilha
from games.engine.rami.engine import Rami
from games.engine.sakopong.engine import Sakopong
from games.engine.solo.engine import Solo
from games.engine.trup.engine import Trup

ENGINES: dict[str, Engine[Any]] = {
    engine.name: engine
    for engine in (
        Manilha(),
        Solo(),
        Hombre(),
        Conquim(),
        Rami(),
        DaunTiga(),
        Chabut(),
        Trup(),
        Sakopong(),
        Gile(),
    )
}


def engine_named(name: object) -> Engine[Any]:
    if not isinstance(name, str) or name not in ENGINES:
        raise InvalidRecordError(
            f"There is no engine {quoted(name)}; the engines are {', '.join(ENGINES)}."
        )
    return ENGINES[name]
