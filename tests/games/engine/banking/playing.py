"""One deal of Foster's Vingt-et-un, or of another game told as its differences from that."""

import pytest

from games.engine.core.errors import IllegalMoveError
from tests.games.engine.tables import match_of

VINGT_ET_UN = "vingt-et-un-foster"


def deal(hands, drawn="", moves="", changes=None):
    """The dealer's hand is the first. `drawn` is in the order of drawing."""
    start = {"hands": [hand.split() for hand in hands.split("|")], "stock": drawn.split()}
    moves = moves.split(",") if moves else []
    return match_of(VINGT_ET_UN, changes, players=len(start["hands"]), start=start, moves=moves)


def payments(*args, **kwargs):
    return deal(*args, **kwargs).state.deals[0]


def refusal(match, move):
    with pytest.raises(IllegalMoveError) as error:
        match.play(move)
    return error.value.rules[0]


def log(match, seat):
    return " ".join(line["text"] for line in match.report(seat)["log"])
