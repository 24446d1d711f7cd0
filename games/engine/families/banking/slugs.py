"""Parameters whose slugs, being addresses, keep the words of the first games to raise them."""

from typing import Final

FULL_HAND: Final = "masok-daun"
HAND_OVER_TARGET: Final = "mati-hand"
SWEEPING_HANDS: Final = "terus"
