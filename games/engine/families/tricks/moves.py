"""The moves as they are written."""

import re

from games.engine.core.cards import SUITS, code_of
from games.engine.core.events import FIRST_CALL, Move
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases import calls
from games.engine.phases.trumps.ranking import UNNAMED

FORMS = (
    'A card is played by its rank and suit, as in "KH". As the rules allow, the other moves are '
    '"pass", "bid 3", "bid solo", "bid solo H", "accept", "play", "spare", "propose", "refuse", '
    '"defend", "alone", "together", "trump S", "call KH", "discard 4H", "give 4H", "pick 4H", '
    '"draw", "marry S", "swap", "close", "claim", "ask", "announce", "stop" and "continue".'
)

_WORDS = {
    calls.PASS: "pass",
    calls.PLAY: "play",
    calls.PROPOSE: "propose",
    calls.ACCEPT: "accept",
    calls.REFUSE: "refuse",
    calls.SPARE_HAND: "spare",
    calls.DEFEND: "defend",
    calls.TOGETHER: "together",
    calls.ALONE: "alone",
    calls.DRAW: "draw",
    calls.ASK: "ask",
    calls.ANNOUNCE: "announce",
    calls.STOP: "stop",
    calls.CONTINUE: "continue",
    calls.CLOSE: "close",
    calls.SWAP: "swap",
    calls.CLAIM: "claim",
}
_WITH_SUIT = {calls.TRUMP: "trump", calls.MARRY: "marry"}
_WITH_CARD = {calls.DISCARD: "discard", calls.GIVE: "give", calls.CALL: "call", calls.PICK: "pick"}
_MOST_TRICKS = 26

_TEXTS: dict[Move, str] = {
    **_WORDS,
    **{
        kind + place: f"{word} {suit}"
        for kind, word in _WITH_SUIT.items()
        for place, suit in enumerate(SUITS)
    },
    **{
        kind + card: f"{word} {code}"
        for kind, word in _WITH_CARD.items()
        for code, card in CARDS_BY_CODE.items()
    },
    **{calls.FORECAST + tricks: f"bid {tricks}" for tricks in range(_MOST_TRICKS + 1)},
}
_MOVES = {text: move for move, text in _TEXTS.items()}
_BID = re.compile(r"bid [a-z0-9-]{1,30}( [SHDC])?")


def read_move(text: str, rules: TrickRules | None) -> Move | None:
    if text in CARDS_BY_CODE:
        return CARDS_BY_CODE[text]
    if rules is None:
        return calls.BID if _BID.fullmatch(text) else _MOVES.get(text)
    move = _MOVES.get(text)
    if move is not None and calls.kind_of(move) in rules.calls:
        return move
    return next((bid.move for bid in rules.bids if move_text(bid.move, rules) == text), None)


def move_text(move: Move, rules: TrickRules) -> str:
    if move < FIRST_CALL:
        return code_of(move)
    if move < calls.BID:
        return _TEXTS[move]
    bid = rules.bids[move - calls.BID]
    return f"bid {bid.contract.name}" + ("" if bid.suit == UNNAMED else f" {SUITS[bid.suit]}")
