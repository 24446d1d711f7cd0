"""How an engine declares the parameters it reads and the values it can play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.engine.core.errors import IncompleteRulesError, InvalidRuleError, quoted
from games.engine.core.questions import values
from games.engine.core.questions.values import Value


@dataclass(frozen=True)
class Declared:
    """One parameter, as plain data.

    A `fixed` parameter has one playable value: it needs a claim like any other, but is no field
    of `Rules`. A `core` parameter is one without which the game would be a different game.
    """

    name: str
    kind: str
    choices: tuple[str, ...] = ()
    bounds: tuple[int, int] | None = None
    fixed: Value | None = None
    core: bool = False
    is_table = derived = by_players = False
    columns = ()

    def read(self, given: object) -> Value:
        if self.fixed is not None:
            if type(given) is not type(self.fixed) or given != self.fixed:
                raise self._refusal(
                    f"is played only as {quoted(self.fixed)} here, not as {quoted(given)}"
                )
            return self.fixed
        try:
            value = values.read_value(self.kind, given, self.choices)
        except ValueError as error:
            raise self._refusal(str(error)) from None
        if self.bounds:
            least, most = self.bounds
            numbers: Any = value.values() if isinstance(value, dict) else value
            for number in [value] if isinstance(value, int) else numbers:
                if number is not None and not least <= number <= most:
                    raise self._refusal(f"is played from {least} to {most}, not at {number}")
        return value

    def plays(self, given: object) -> bool:
        try:
            self.read(given)
        except InvalidRuleError:
            return False
        return True

    def _refusal(self, phrase: str) -> InvalidRuleError:
        return InvalidRuleError(f"The rule {self.name} {phrase}.", [self.name])


def fixed(name: str, value: bool | int | str, *, core: bool = False) -> Declared:
    kind = {bool: values.BOOLEAN, int: values.INTEGER, str: values.CHOICE}[type(value)]
    choices = (value,) if isinstance(value, str) else ()
    return Declared(name, kind, choices, fixed=value, core=core)


def boolean(name: str, *, core: bool = False) -> Declared:
    return Declared(name, values.BOOLEAN, core=core)


def integer(name: str, least: int, most: int, *, core: bool = False) -> Declared:
    return Declared(name, values.INTEGER, bounds=(least, most), core=core)


def choice(name: str, *choices: str, core: bool = False) -> Declared:
    return Declared(name, values.CHOICE, choices, core=core)


def read_all(declared: Sequence[Declared], given: Mapping[str, object]) -> dict[str, Value]:
    """One checked value for every declared parameter, in the order declared."""
    names = dict.fromkeys(parameter.name for parameter in declared)
    for name in given:
        if name not in names:
            raise InvalidRuleError(f"{quoted(name)} is not a rule that this game's engine reads.")
    if missing := [name for name in names if name not in given]:
        raise IncompleteRulesError(
            f"The rules are incomplete: nothing playable is adopted for {', '.join(missing)}.",
            missing,
        )
    return {parameter.name: parameter.read(given[parameter.name]) for parameter in declared}


def as_fields(declared: Sequence[Declared], checked: Mapping[str, Value]) -> dict[str, Any]:
    """The arguments of an engine's `Rules`."""
    return {
        parameter.name.replace("-", "_"): _frozen(checked[parameter.name])
        for parameter in declared
        if parameter.fixed is None
    }


def _frozen(value: object) -> object:
    if isinstance(value, dict):
        return tuple(value.items())
    return tuple(_frozen(item) for item in value) if isinstance(value, list) else value
