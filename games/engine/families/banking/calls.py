"""The moves as numbers. No card is ever played."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.events import Move

DRAW: Final = 64
STAND: Final = 65
SHOW: Final = 66
THROW: Final = 67
DOUBLE: Final = 68
ACCEPT: Final = 69
DECLINE: Final = 70
SPLIT: Final = 71
GO_BANK: Final = 72
RETIRE: Final = 73
#: Every sum in a move is less than this.
_SPAN: Final = 1000
LARGEST_SUM: Final = _SPAN - 1


def bid_of(price: i64) -> Move:
    return _SPAN + price


def is_bid(move: Move) -> bool:
    return move // _SPAN == 1


def price_in(move: Move) -> i64:
    return move % _SPAN


def stake_of(first: i64, second: i64) -> Move:
    """A single stake has a `second` of 0."""
    return (first + 1) * _SPAN + second


def is_stake(move: Move) -> bool:
    return move // _SPAN > 1


def first_in(move: Move) -> i64:
    return move // _SPAN - 1


def second_in(move: Move) -> i64:
    return move % _SPAN
