"""One reading of Conquim."""

from dataclasses import dataclass
from typing import Final

from games.engine.core.errors import ImpossibleRulesError

PLAYERS: Final = 4
HAND_SIZE: Final = 7
STOCK_SIZE: Final = 24
SENES_TO_PATACA: Final = 100


@dataclass(frozen=True)
class Rules:
    draw_and_discard: str
    taking_discards: str
    stock_out: str
    trio_run_suits: str
    trio_run_ranks: str
    two_runs: str
    ace_to_seven: str
    ace_in_runs: str
    courts_in_runs: str
    turn_limit: int
    loose_cards: str
    card_points: tuple[tuple[str, int], ...]
    run_of_seven_double: bool
    point_stake: int
    match_rounds: int

    def __post_init__(self) -> None:
        if self.draw_and_discard == "discard-first" and self.taking_discards != "never":
            raise ImpossibleRulesError(
                "Where a player throws before drawing (draw-and-discard), the top discard is "
                "always that player's own, so there is none to take (taking-discards).",
                ["draw-and-discard", "taking-discards"],
            )
