"""One reading of Rami."""

from dataclasses import dataclass
from typing import Final

from games.engine.old.seating import Players, seats_allowed

HAND_SIZE: Final = 10
SERVED_BY_TWO_PACKS: Final = 10


@dataclass(frozen=True)
class Rules:
    players: Players
    second_pack: int
    taking_discards: str
    stock_out: str
    shortest_run: int
    ace_in_runs: str
    courts_in_runs: str
    adding_to_groups: str
    closed_win: str
    turn_limit: int
    card_points: tuple[tuple[str, int], ...]
    closed_win_double: bool
    elimination_score: int
    deal_limit: int

    def seats(self) -> range:
        return seats_allowed(self.players, SERVED_BY_TWO_PACKS)

    def packs_for(self, players: int) -> int:
        return 2 if players >= self.second_pack else 1
