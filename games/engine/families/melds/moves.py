"""Reading and writing the family's moves."""

import re

from games.engine.core.cards import PACK_SIZE, code_of, codes_of
from games.engine.core.events import Move
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.families.melds import codes
from games.engine.families.melds.combinations.groups import MOST_IN_ORDER

FORMS = (
    'The moves are "draw", "take", "take NUMBER", "meld CARDS" (as in "meld 4H 5H 6H"), '
    '"add CARD GROUP" (as in "add 7H 1"), "discard CARD" and, in some games, "pass", '
    '"force CARD GROUP", "call CARD" and "knock CARD".'
)
_CARD = "(?:[2-9ATJQK][SHDC]|X[1-9AB])"
_NUMBER = "[1-9][0-9]{0,2}"
_ALONE = {"draw": codes.DRAW, "take": codes.TAKE, "pass": codes.PASS}
_THROWS = {"discard": 0, "call": codes.CALL, "knock": codes.KNOCK}
_PLACINGS = {("add", ""): codes.ADD, ("add", " low"): codes.ADD_AT_FOOT, ("force", ""): codes.FORCE}
_ALONE_TEXTS = {move: text for text, move in _ALONE.items()}
_THROW_TEXTS = {kind: text for text, kind in _THROWS.items()}
_PLACING_TEXTS = {kind: texts for texts, kind in _PLACINGS.items()}


def read_move(text: str) -> Move | None:
    if found := re.fullmatch(f"(discard|call|knock) ({_CARD})", text):
        return _THROWS[found[1]] + CARDS_BY_CODE[found[2]]
    if found := re.fullmatch(f"take ({_NUMBER})", text):
        return codes.DRAW + int(found[1])
    if found := re.fullmatch(f"(add|force) ({_CARD}) ({_NUMBER})( low|)", text):
        kind = _PLACINGS.get((found[1], found[4]))
        return kind and codes.placing(kind, CARDS_BY_CODE[found[2]], int(found[3]) - 1)
    if re.fullmatch(f"meld( {_CARD})+", text):
        cards = [CARDS_BY_CODE[code] for code in text.split()[1:]]
        is_plain = max(cards) < PACK_SIZE and len(set(cards)) == len(cards)
        return codes.melding(cards) if is_plain or len(cards) <= MOST_IN_ORDER else None
    return _ALONE.get(text)


def move_text(move: Move) -> str:
    kind = codes.kind_of(move)
    if kind == codes.MELD:
        return " ".join(["meld", *codes_of(codes.cards_laid(move))])
    if kind in _PLACING_TEXTS:
        verb, end = _PLACING_TEXTS[kind]
        return f"{verb} {code_of(codes.card_of(move))} {codes.place_of(move) + 1}{end}"
    if kind in _THROW_TEXTS:
        return f"{_THROW_TEXTS[kind]} {code_of(codes.card_of(move))}"
    return _ALONE_TEXTS.get(move) or f"take {move - codes.DRAW}"
