"""Cards laid out to be looked at. `games/teaching/row.html` draws them."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.core.cards import Card, codes_of

_MOST_FACES = 20


@dataclass(frozen=True)
class Pile:
    """One card, or several that belong together. `unit` is for those who only hear the caption."""

    codes: tuple[str, ...]
    caption: str = ""
    unit: str = ""
    is_marked: bool = False


@dataclass(frozen=True)
class Row:
    label: str
    piles: list[Pile]

    @property
    def is_crowded(self) -> bool:
        """Whether it has too many cards to draw each with its full face."""
        return sum(len(each.codes) for each in self.piles) > _MOST_FACES


@dataclass(frozen=True)
class Picture:
    """Some rows of cards, and what is said of them. Either may be empty."""

    rows: list[Row]
    sentences: list[str]


def pile(cards: Iterable[Card], caption: str = "", is_marked: bool = False) -> Pile:
    return Pile(tuple(codes_of(cards)), caption, is_marked=is_marked)


def valued(card: Card, points: int | None) -> Pile:
    """A card over its points, in a game where cards have any."""
    if points is None:
        return pile([card])
    return Pile(tuple(codes_of([card])), str(points), "point" if points == 1 else "points")
