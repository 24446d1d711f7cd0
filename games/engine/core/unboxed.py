"""Numbers that compiled code reads as they are. One in a list must be unpacked at each reading."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import Card


@mypyc_attr(acyclic=True)
class Cell:
    def __init__(self, value: i64) -> None:
        self.value = value


class ByCard:
    """A number, or a set of cards, for each card of the pack."""

    def __init__(self, values: list[i64]) -> None:
        self._cells: Final = [Cell(value) for value in values]

    def __getitem__(self, card: Card) -> i64:
        return self._cells[card].value
