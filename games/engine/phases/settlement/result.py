"""A finished deal as the table saw it."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.events import NOBODY, Seat
from games.engine.phases.trumps.ranking import UNNAMED, Suit

#: How the play ended.
PLAYED_OUT: Final = "played-out"
PASSED: Final = "passed"
STOPPED: Final = "stopped"
CONCEDED: Final = "conceded"
FORFEITED: Final = "forfeited"
COUNTED_OUT: Final = "counted-out"
ALL_TAKEN: Final = "all-taken"
ALL_MISSED: Final = "all-missed"

#: What came of it, if it was not `PASSED`. A declarer who is `BEATEN` loses the pot to an opponent.
WON: Final = "won"
LOST: Final = "lost"
BEATEN: Final = "beaten"
DRAWN: Final = "drawn"
LEVEL: Final = "level"

_NOT_YET: Final[list[i64]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Result:
    """`pot` is what was played for. `tricks` and `points` are by seat, as `table` gives them."""

    def __init__(self, dealer: Seat, calls: list[i64], ending: str, pot: i64) -> None:
        self.dealer = dealer
        self.calls = calls
        self.ending = ending
        self.pot = pot
        self.outcome: str = PASSED
        self.declarer: Seat = NOBODY
        self.contract = ""
        self.trump: Suit = UNNAMED
        self.made = False
        self.winners: i64 = 0
        self.declarers_tricks: i64 = 0
        self.chiefs: i64 = 0
        self.is_sweep = False
        self.tricks = _NOT_YET
        self.points = _NOT_YET
        self.gains = _NOT_YET
