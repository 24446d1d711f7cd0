"""The moves of Solo as they are written."""

from games.engine.old.solo.requests import CLUBS, DIAMONDS, HEARTS, PASS, SPADES
from games.engine.old.state import CARDS_BY_CODE

SUITS_CALLED = {CLUBS: "clubs", DIAMONDS: "diamonds", HEARTS: "hearts", SPADES: "spades"}
CALLS = {"pass": PASS} | {f"request {suit}": call for call, suit in SUITS_CALLED.items()}
MOVES = CARDS_BY_CODE | CALLS
