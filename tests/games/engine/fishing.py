"""Answers and positions for tests of fishing games."""

import pytest

from games.engine.core.errors import IllegalMoveError
from games.engine.core.events import EVERY_SEAT
from games.engine.core.notation import read_cards
from tests.games.engine.tables import match_of

CHEKI = {
    "suits": list("SHD"),
    "ranks": list("A23456789"),
    "extra": 3,
    "copies": 2,
    "faces": "cheki",
}
PIPS = {rank: value for value, rank in enumerate("A23456789T", 1)}


def row(name, scored_for, points, among="all", **more):
    """One of `capture-points`."""
    parts = {"name": name, "for": scored_for, "points": points, "reckoned": "counted"}
    return parts | ({"among": among} if among else {}) | more


def cards(codes):
    return list(read_cards(codes.split(), "cards"))


def position(hands, loose, changes=None, *, stock="", won=(), scores=None):
    """Late in a deal of Foster's Cassino, or of a game that differs from it by `changes`."""
    match = match_of("cassino-foster", changes, players=len(hands), start={"scores": scores})
    state = match.state
    state.hands, state.loose, state.stock = list(map(cards, hands)), cards(loose), cards(stock)
    state.won[: len(won)] = map(cards, won)
    return match


def play(match, *moves):
    for move in moves:
        match.play(move)
    return match


def legal(match):
    return match.position(EVERY_SEAT)["legal"]


def table(match):
    return match.position(EVERY_SEAT)["table"]


def refused(match, move):
    """The chief cause."""
    with pytest.raises(IllegalMoveError) as error:
        match.play(move)
    return error.value.rules[0]
