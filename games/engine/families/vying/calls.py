"""The kinds of contest, and what a player can say. A move that is a card discards it."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.events import FIRST_CALL, Move

NO_CONTEST: Final = -1
COMBINATION: Final = 0
SUIT_COUNT: Final = 1
BEST_CARD: Final = 2
TOTAL: Final = 3
CONTESTS: Final = ["combination", "suit-count", "best-card", "total"]

NO_CALL: Final = -1
PLAY: Final = 64
THROW_IN: Final = 65
SHOW: Final = 66
PASS: Final = 67
CONTEST: Final = 68
CHALLENGE: Final = 69
ACCEPT: Final = 70
REST: Final = 71
REST_BARTER: Final = 72
FOLD: Final = 73
SEE: Final = 74
STRADDLE: Final = 75
DRAW: Final = 76
#: Plus the kind of contest.
CLAIM: Final = 80
# A call that names a sum is one of these, plus the sum.
WAGER: Final = 1000
BARTER: Final = 2000
BLIND: Final = 3000
BET: Final = 4000
RAISE: Final = 5000
LARGEST_SUM: Final = 999

WORDS: Final = {
    PLAY: "play",
    THROW_IN: "throw-in",
    SHOW: "show",
    PASS: "pass",
    CONTEST: "contest",
    CHALLENGE: "challenge",
    ACCEPT: "accept",
    REST: "rest",
    REST_BARTER: "rest barter",
    FOLD: "fold",
    SEE: "see",
    STRADDLE: "straddle",
    DRAW: "draw",
    **{CLAIM + kind: f"claim {name}" for kind, name in enumerate(CONTESTS)},
}
WORDS_WITH_A_SUM: Final = {
    WAGER: "wager",
    BARTER: "barter",
    BLIND: "blind",
    BET: "bet",
    RAISE: "raise",
}


def is_discard(move: Move) -> bool:
    return 0 <= move < FIRST_CALL


def is_claim(call: Move) -> bool:
    return CLAIM <= call < WAGER


def is_rest(call: Move) -> bool:
    return call in (REST, REST_BARTER)


def is_barter(call: Move) -> bool:
    return BARTER <= call < BLIND or call == REST_BARTER


def wagers_a_sum(call: Move) -> bool:
    return WAGER <= call < BLIND


def sum_named(call: Move) -> i64:
    return call % WAGER


def with_sums(call: Move, least: i64, most: i64) -> list[Move]:
    return [call + amount for amount in range(least, most + 1)]


def call_text(call: Move) -> str:
    if call < WAGER:
        return WORDS[call]
    return f"{WORDS_WITH_A_SUM[call - sum_named(call)]} {sum_named(call)}"
