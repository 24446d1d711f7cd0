"""The words for Hombre's moves."""

from games.engine.core.cards import SUITS
from games.engine.old.hombre.calls import DISCARD, DRAW, GANO, PASS, STAND, TAKE, TRUMP, VOLE
from games.engine.old.state import CARDS_BY_CODE

CALLS = {PASS: "pass", TAKE: "take", STAND: "stand", DRAW: "draw", GANO: "gano", VOLE: "vole"}
MOVES = {
    **CARDS_BY_CODE,
    **{text: move for move, text in CALLS.items()},
    **{f"trump {suit}": TRUMP + place for place, suit in enumerate(SUITS)},
    **{f"discard {code}": DISCARD + card for code, card in CARDS_BY_CODE.items()},
}
FORMS = (
    'The moves are "pass", "take" and "stand"; "trump S" (or H, D, C); "discard 4H" and "draw"; '
    'a card, as in "KH"; "gano" and "vole".'
)
