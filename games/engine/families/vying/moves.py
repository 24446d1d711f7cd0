"""Moves as they are written."""

import re

from games.engine.core.cards import code_of
from games.engine.core.events import Move
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.families.vying.calls import WORDS, WORDS_WITH_A_SUM, call_text, is_discard

MOVE_FORMS = (
    'The moves are "blind 5", "straddle", "bet 5", "see", "raise 5", "fold", "pass", '
    '"discard 4H", "draw", "throw-in", "show", "play", "claim combination", "claim suit-count", '
    '"claim best-card", "claim total", "contest", "wager 10", "barter 10", "rest", "rest barter", '
    '"challenge", "accept".'
)

_PLAIN = {text: call for call, text in WORDS.items()} | {
    f"discard {code}": card for code, card in CARDS_BY_CODE.items()
}
_WITH_A_SUM = {text: call for call, text in WORDS_WITH_A_SUM.items()}


def read_move(text: str) -> Move | None:
    word, _, amount = text.partition(" ")
    if word in _WITH_A_SUM and re.fullmatch("0|[1-9][0-9]{0,2}", amount):
        return _WITH_A_SUM[word] + int(amount)
    return _PLAIN.get(text)


def move_text(move: Move) -> str:
    return f"discard {code_of(move)}" if is_discard(move) else call_text(move)
