"""One reading of Gile alla Greca."""

from dataclasses import dataclass
from typing import Final

from games.engine.core.errors import ImpossibleRulesError
from games.engine.old.seating import Players, seats_allowed

HAND_SIZE: Final = 3
MOST_PLAYERS: Final = 4


@dataclass(frozen=True)
class Rules:
    players: Players
    partnerships: str
    next_dealer: str
    last_of_stock: str
    passemo_cards: str
    all_pass: str
    piccolo_bluff: bool
    stake_limit: int
    baratto_kept: bool
    resto_offered: str
    wager_hands: str
    piccolo_third_card: bool
    piccolo_no_pair: str
    punto_over_limit: str
    unopposed_claim: int
    declined_wager: int
    resto_stake: str
    target_score: int
    deal_limit: int

    def __post_init__(self) -> None:
        if self.in_pairs() and self.seats()[0] != MOST_PLAYERS:
            raise ImpossibleRulesError(
                "Two pairs (partnerships) need exactly four players.", ["partnerships", "players"]
            )

    def in_pairs(self) -> bool:
        return self.partnerships == "two-pairs"

    def seats(self) -> range:
        return seats_allowed(self.players, MOST_PLAYERS)
