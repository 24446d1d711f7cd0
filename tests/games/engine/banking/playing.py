"""Arranged deals of a banking game, which is Foster's Vingt-et-un unless another is named."""

import pytest

from games.engine.core.errors import IllegalMoveError
from tests.games.engine.tables import match_of

VINGT_ET_UN = "vingt-et-un-foster"


def deal(hands, drawn="", moves="", changes=None, variant=VINGT_ET_UN):
    """The dealer's hand is the first. `drawn` is in the order of drawing."""
    start = {"hands": [hand.split() or None for hand in hands.split("|")], "stock": drawn.split()}
    moves = moves.split(",") if moves else []
    return match_of(variant, changes, players=len(start["hands"]), start=start, moves=moves)


def payments(*args, **kwargs):
    return deal(*args, **kwargs).state.deals[0]


def refusal(match, move):
    with pytest.raises(IllegalMoveError) as error:
        match.play(move)
    return error.value.rules[0]


def table(match, seat=0):
    return match.report(seat)["table"]


def log(match, seat):
    return " ".join(line["text"] for line in match.report(seat)["log"])
