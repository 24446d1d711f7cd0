"""One reading of main trup."""

from dataclasses import dataclass
from typing import Final

from games.engine.old.tricks import check_every_rank_is_placed

PLAYERS: Final = 4
HAND_SIZE: Final = 13
KILER_TRICKS: Final = 7


@dataclass(frozen=True)
class Rules:
    top_ranks: tuple[str, ...]
    follow_suit: str
    kot_asked_of: str
    kot_after_lost_trick: bool
    kot_score: int
    target_score: int

    def __post_init__(self) -> None:
        check_every_rank_is_placed(self.top_ranks, ())
