"""The answers that apply at a table of one size."""

from collections.abc import Mapping
from typing import Any


class UnansweredError(KeyError):
    """A question was looked up that has no answer, or does not apply."""


class Answers:
    """A question that does not apply has no answer here, whatever is adopted for it.

    `consulted` lists the questions looked up, from which a condition's grounds are known.
    """

    def __init__(self, players: int, values: Mapping[str, Any]) -> None:
        self._players = players
        self._values = values
        self.consulted: dict[str, None] = {}

    @property
    def players(self) -> int:
        self.consulted["players"] = None
        return self._players

    def __getitem__(self, name: str) -> Any:
        self.consulted[name] = None
        if name not in self._values:
            raise UnansweredError(name)
        return self._values[name]

    def __contains__(self, name: str) -> bool:
        self.consulted[name] = None
        return name in self._values

    def get(self, name: str, otherwise: Any = None) -> Any:
        """`otherwise` stands for a question that does not apply, and so can have no effect."""
        self.consulted[name] = None
        return self._values.get(name, otherwise)
