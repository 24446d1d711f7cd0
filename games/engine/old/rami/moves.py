"""Reading and writing Rami's moves, which are too many to list."""

import re

from games.engine.core.cards import code_of, codes_of, gathered, spread
from games.engine.old.draw_play import DRAW
from games.engine.old.draw_words import TURN_MOVES
from games.engine.old.rami.groups import (
    ADD,
    MELD,
    REPEATS,
    adding,
    card_added,
    cards_melded,
    place_added_to,
)
from games.engine.old.state import CARDS_BY_CODE, Move

FORMS = (
    'The moves are "draw", "take", "take NUMBER", "meld CARDS" (as in "meld 4H 5H 6H"), '
    '"add CARD GROUP" (as in "add 7H 1") and "discard CARD".'
)
_CARD = "[2-9ATJQK][SHDC]"
_NUMBER = "[1-9][0-9]{0,2}"
_TURN_TEXTS = {move: text for text, move in TURN_MOVES.items()}


def read_move(text: str) -> Move | None:
    if text in TURN_MOVES:
        return TURN_MOVES[text]
    if found := re.fullmatch(f"take ({_NUMBER})", text):
        return DRAW + int(found[1])
    if found := re.fullmatch(f"add ({_CARD}) ({_NUMBER})", text):
        return adding(CARDS_BY_CODE[found[1]], int(found[2]) - 1)
    if re.fullmatch(f"meld( {_CARD})+", text):
        cards = [CARDS_BY_CODE[code] for code in text.split()[1:]]
        return MELD | gathered(cards) | (REPEATS if len(set(cards)) < len(cards) else 0)
    return None


def move_text(move: Move) -> str:
    if move >= MELD:
        return " ".join(["meld", *codes_of(spread(cards_melded(move)))])
    if move >= ADD:
        return f"add {code_of(card_added(move))} {place_added_to(move) + 1}"
    return _TURN_TEXTS.get(move) or f"take {move - DRAW}"
