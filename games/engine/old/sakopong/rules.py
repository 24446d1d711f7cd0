"""One reading of main sakopong."""

from dataclasses import dataclass
from typing import Final

from games.engine.core.cards import count, pack_without
from games.engine.core.errors import ImpossibleRulesError
from games.engine.old.seating import Players, seats_allowed
from games.engine.old.tricks import check_every_rank_is_placed

HAND_SIZE: Final = 5
MOST_PLAYERS: Final = 4


@dataclass(frozen=True)
class Rules:
    players: Players
    removed_ranks: tuple[str, ...]
    top_ranks: tuple[str, ...]
    follow_suit: str
    stake: int
    sri: str
    deal_won_by: str
    match_rounds: int

    def __post_init__(self) -> None:
        seats = self.seats()
        if not seats:
            raise ImpossibleRulesError(
                "removed-ranks leaves too few cards to give five (hand-size) to all the players.",
                ["removed-ranks", "hand-size", "players"],
            )
        if seats[-1] > MOST_PLAYERS:
            raise ImpossibleRulesError(
                f"The pack would serve {seats[-1]}, but the rule players is played only up to "
                f"{MOST_PLAYERS}.",
                ["players"],
            )
        check_every_rank_is_placed(self.top_ranks, self.removed_ranks)

    def seats(self) -> range:
        return seats_allowed(self.players, count(pack_without(self.removed_ranks)) // HAND_SIZE)
