"""What a player can say. Every move of Gile is a call; no card is ever played."""

from typing import Final

from mypy_extensions import i64

from games.engine.old.state import Move

NO_CALL: Final = 0
PLAY: Final = 1
PASSEMO: Final = 2
SHOW: Final = 3
PASS: Final = 4
PICCOLO: Final = 5
PUNTO: Final = 6
CONTEST: Final = 7
CHALLENGE: Final = 8
ACCEPT: Final = 9
RESTO: Final = 10
RESTO_BARATTO: Final = 11
# A wager of so many points is one of these, plus the points.
VADA: Final = 1000
BARATTO: Final = 2000

WORDS: Final = {
    PLAY: "play",
    PASSEMO: "passemo",
    SHOW: "show",
    PASS: "pass",
    PICCOLO: "piccolo",
    PUNTO: "punto",
    CONTEST: "contest",
    CHALLENGE: "challenge",
    ACCEPT: "accept",
    RESTO: "resto",
    RESTO_BARATTO: "resto baratto",
}


def is_resto(call: Move) -> bool:
    return call in (RESTO, RESTO_BARATTO)


def is_barter(call: Move) -> bool:
    return call >= BARATTO or call == RESTO_BARATTO


def names_points(call: Move) -> bool:
    return call >= VADA


def points_named(call: Move) -> i64:
    return call % VADA


def wager_rule(call: Move) -> str:
    """The parameter that allows this wager."""
    return "resto" if is_resto(call) else "baratto" if is_barter(call) else "vada"


def call_text(call: Move) -> str:
    return f"{wager_rule(call)} {points_named(call)}" if names_points(call) else WORDS[call]
