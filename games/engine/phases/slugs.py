"""General questions whose slugs, being addresses, keep the words of the game that first asked."""

from typing import Final

RANK_BY_COLOUR: Final = "manille"
CHIEFS_HELD_BACK: Final = "matador-privilege"
CHIEFS_FORCED_BY: Final = "matador-forced-by"
CHIEFS_COUNTED: Final = "matador-count"
CHIEF_FEE: Final = "matador-fee"
CHIEFS_PAID: Final = "matadors-paid"

DECLARERS_GOAL: Final = "solo-contract"
PLURALITY_WINS: Final = "four-tricks-win"
OPPONENT_TAKES_POT: Final = "codille"
DECLARER_LOSES: Final = "hombre-loses"
FORFEIT: Final = "hombre-forfeit"
FORFEIT_MULTIPLE: Final = "hombre-forfeit-multiple"
DRAWN_DEAL: Final = "sri"

ASKING: Final = "gano"
SWEEP_ANNOUNCED: Final = "vole-declared"
SWEEP_PAYMENT: Final = "vole-payment"
SWEEP_MISSED: Final = "vole-failed"

PLAYING_ON: Final = "kot"
TRICKS_TO_STOP: Final = "kiler-tricks"
WHO_DECIDES: Final = "kot-asked-of"
PLAYING_ON_LATE: Final = "kot-after-lost-trick"
PLAYING_ON_MISSED: Final = "kot-balik"
PLAYING_ON_SCORE: Final = "kot-score"
