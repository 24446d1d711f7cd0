"""One reading of main chabut."""

from dataclasses import dataclass
from typing import Final

from games.engine.core.cards import count, pack_without
from games.engine.core.errors import ImpossibleRulesError
from games.engine.old.seating import Players, seats_allowed

KEEL: Final = 2


@dataclass(frozen=True)
class Rules:
    players: Players
    removed_ranks: tuple[str, ...]
    pip_target: int
    draws_per_turn: str
    card_limit: int
    lowest_stand: str
    stock_out: str
    stake: int
    showing_penalty: str
    court_pips: int
    ace_values: str
    several_aces: str
    masok_daun: str
    settlement: str
    ties: str
    match_rounds: int

    def __post_init__(self) -> None:
        if not self.seats():
            raise ImpossibleRulesError(
                "removed-ranks leaves too few cards to give all the players a keel of two.",
                ["removed-ranks", "players", "hand-size"],
            )

    def seats(self) -> range:
        return seats_allowed(self.players, count(pack_without(self.removed_ranks)) // KEEL)
