"""The moves other than playing a card, and the parts of a deal in which they are made."""

from typing import Final

from mypy_extensions import i64

from games.engine.old.state import Move
from games.engine.old.trick_play import is_card

SILENT: Final = -1
PASS: Final = 52
TAKE: Final = 53
STAND: Final = 54
DRAW: Final = 55
GANO: Final = 56
VOLE: Final = 57
#: Add a suit to this, and a card to the next.
TRUMP: Final = 60
DISCARD: Final = 64

BIDDING: Final = 0
NAMING: Final = 1
EXCHANGE: Final = 2
PLAY: Final = 3


def phase_of(move: Move) -> i64:
    if is_card(move) or move in (GANO, VOLE):
        return PLAY
    if move == DRAW or move >= DISCARD:
        return EXCHANGE
    return NAMING if move >= TRUMP else BIDDING
