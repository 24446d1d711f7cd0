"""Every engine, by the name that variants and game records use."""

from typing import Any

from games.engine.core.engine import Engine
from games.engine.core.errors import InvalidRecordError, quoted
from games.engine.core.family import Family
from games.engine.core.questions.question import Question
from games.engine.families.banking.family import Banking
from games.engine.families.fishing.family import Fishing
from games.engine.families.melds.family import Melds
from games.engine.families.tricks.family import Tricks
from games.engine.families.vying.family import Vying
from games.engine.formats.upgrade import FIRST_ENGINES

_FAMILIES: list[Family[Any]] = [Tricks(), Melds(), Banking(), Vying(), Fishing()]
FAMILIES = {family.name: family for family in _FAMILIES}

#: Each family under its own name, and again under the name of each first game that it plays.
ENGINES: dict[str, Engine] = {
    **{name: Engine(name, family) for name, family in FAMILIES.items()},
    **{
        name: Engine(name, FAMILIES[first.family], first.spelling)
        for name, first in FIRST_ENGINES.items()
    },
}


def engine_named(name: object) -> Engine:
    if not isinstance(name, str) or name not in ENGINES:
        raise InvalidRecordError(
            f"There is no engine {quoted(name)}; the engines are {', '.join(ENGINES)}."
        )
    return ENGINES[name]


def names_in_family(name: str) -> list[str]:
    """The names of the engines that play the same family as this one."""
    engine = ENGINES.get(name)
    return [each for each, other in ENGINES.items() if engine and other.family is engine.family]


def questions_named(slug: str) -> list[Question]:
    """A parameter as each family that reads it asks it."""
    return [ENGINES[name].questions[slug] for name in FAMILIES if slug in ENGINES[name].questions]
