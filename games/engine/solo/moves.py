"""The moves of Solo as they are written."""

from games.engine.notation import CARDS_BY_CODE
from games.engine.solo.requests import CLUBS, DIAMONDS, HEARTS, PASS, SPADES

SUITS_CALLED = {CLUBS: "clubs", DIAMONDS: "diamonds", HEARTS: "hearts", SPADES: "spades"}
CALLS = {"pass": PASS} | {f"request {suit}": call for call, suit in SUITS_CALLED.items()}
MOVES = CARDS_BY_CODE | CALLS
