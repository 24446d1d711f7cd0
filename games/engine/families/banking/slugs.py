"""Slugs that several modules read.

Some, being addresses, keep the words of the first games to raise them.
"""

from typing import Final

FULL_HAND: Final = "masok-daun"
HAND_OVER_TARGET: Final = "mati-hand"
SWEEPING_HANDS: Final = "terus"

#: Answers to `players-hands`.
TWO_SIDES: Final = ("one-for-each-side", "one-for-each-side-until-it-loses")
#: Answers to `players-natural`.
ALL_PAY: Final = ("all-pay-the-holder", "all-pay-the-first-holder")
#: Answers to `next-dealer`.
PASSED_BY_A_NATURAL: Final = ("holder-of-natural", "first-holder-of-natural", "next-after-natural")
