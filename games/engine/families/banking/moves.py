"""The moves as they are written."""

import re

from games.engine.core.events import Move
from games.engine.families.banking import calls

FORMS = (
    'The moves are "bet 2", "stake 2 3" (two stakes), "double", "accept", "bid 2", "decline", '
    '"go-bank", "retire", "draw", "stand", "split", "show" and "throw".'
)
_WORDS = {
    "draw": calls.DRAW,
    "stand": calls.STAND,
    "show": calls.SHOW,
    "throw": calls.THROW,
    "double": calls.DOUBLE,
    "accept": calls.ACCEPT,
    "decline": calls.DECLINE,
    "split": calls.SPLIT,
    "go-bank": calls.GO_BANK,
    "retire": calls.RETIRE,
}
_TEXTS = {move: text for text, move in _WORDS.items()}
_SUM = "([1-9][0-9]{0,2})"


def read_move(text: str) -> Move | None:
    if two := re.fullmatch(f"stake {_SUM} {_SUM}", text):
        return calls.stake_of(int(two[1]), int(two[2]))
    if one := re.fullmatch(f"bet {_SUM}", text):
        return calls.stake_of(int(one[1]), 0)
    if bid := re.fullmatch(f"bid {_SUM}", text):
        return calls.bid_of(int(bid[1]))
    return _WORDS.get(text)


def move_text(move: Move) -> str:
    if calls.is_bid(move):
        return f"bid {calls.price_in(move)}"
    if not calls.is_stake(move):
        return _TEXTS[move]
    first, second = calls.first_in(move), calls.second_in(move)
    return f"stake {first} {second}" if second else f"bet {first}"
