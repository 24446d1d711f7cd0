"""The moves other than playing a card."""

from typing import Final

from games.engine.core.events import Move

PASS: Final = 64
PLAY: Final = 65
PROPOSE: Final = 66
ACCEPT: Final = 67
REFUSE: Final = 68
SPARE_HAND: Final = 69
TOGETHER: Final = 70
ALONE: Final = 71
DRAW: Final = 72
ASK: Final = 73
ANNOUNCE: Final = 74
STOP: Final = 75
CONTINUE: Final = 76
CLOSE: Final = 77
SWAP: Final = 78
CLAIM: Final = 90
DEFEND: Final = 100

#: Add a suit to these,
TRUMP: Final = 128
MARRY: Final = 192
#: a card to these,
DISCARD: Final = 256
GIVE: Final = 320
CALL: Final = 384
PICK: Final = 448
#: a number of tricks to this,
FORECAST: Final = 512
#: and to this the place of a bid among the game's bids.
BID: Final = 576

_BLOCK: Final = 64


def kind_of(move: Move) -> Move:
    """The move without its suit, card or number."""
    if move < TRUMP:
        return move
    return BID if move >= BID else move - move % _BLOCK
