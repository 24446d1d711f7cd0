"""Other spellings of a family's moves and of the keys of its JSON."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any


@dataclass(frozen=True)
class Spelling:
    """Each map leads from the family's own words. None of them changes a rule.

    `moves` replaces the first words of a move. `keys` gives a key of `table` or `measures` a
    second name, at any depth. `values` replaces the texts that stand under a key, by its new name.
    """

    title: str
    move_forms: str
    moves: Mapping[str, str] = field(default_factory=dict)
    keys: Mapping[str, str] = field(default_factory=dict)
    values: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def written(self, move: str) -> str:
        return _with_opening_replaced(move, self.moves)

    def understood(self, move: str) -> str:
        return _with_opening_replaced(move, self._moves_back)

    @cached_property
    def _moves_back(self) -> dict[str, str]:
        return {written: general for general, written in self.moves.items()}

    def json(self, value: Any, under: str = "") -> Any:
        if isinstance(value, dict):
            names = {key: key for key in value}
            names |= {self.keys[key]: key for key in value if key in self.keys}
            return {name: self.json(value[key], name) for name, key in names.items()}
        if isinstance(value, list):
            return [self.json(each, under) for each in value]
        return self.values.get(under, {}).get(value, value) if isinstance(value, str) else value


def _with_opening_replaced(move: str, replacements: Mapping[str, str]) -> str:
    """The longest run of whole words is taken. None has more than three."""
    for end in reversed([word.end() for word in re.finditer(r"\S+", move[:100])][:3]):
        if move[:end] in replacements:
            return replacements[move[:end]] + move[end:]
    return move
