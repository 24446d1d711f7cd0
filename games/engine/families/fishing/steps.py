"""The steps of a turn, as numbers. Laying a card down is the move of that card's number."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Card
from games.engine.core.events import Move

TRAIL: Final = 0
#: These three play a card. The loose cards that go with it are then added one at a time.
TAKE: Final = 1
BUILD: Final = 2
RAISE: Final = 3
ADD: Final = 4
ADD_BUILD: Final = 5
DONE: Final = 6


def step(kind: i64, card: Card = 0, total: i64 = 0) -> Move:
    return kind << 12 | total << 6 | card


def kind_of(move: Move) -> i64:
    return move >> 12


def card_of(move: Move) -> Card:
    return move & 63


def total_of(move: Move) -> i64:
    return (move >> 6) & 63
