"""One reading of daun tiga 'lei."""

from dataclasses import dataclass
from typing import Final

from games.engine.core.cards import count, pack_without
from games.engine.core.errors import ImpossibleRulesError

HAND_SIZE: Final = 3
FEWEST_PLAYERS: Final = 2


@dataclass(frozen=True)
class Rules:
    removed_ranks: tuple[str, ...]
    next_dealer: str
    deal_packet: int
    stake_order: str
    stake_limit: int
    three_threes: str
    court_pips: int
    ace_as_zero: str
    hand_ranking: tuple[tuple[str, ...], ...]
    thirty_is_out: bool
    terus: str
    settlement: str
    player_wins: str
    ties: str
    both_out: str
    match_rounds: int

    def __post_init__(self) -> None:
        if self.most_players() < FEWEST_PLAYERS:
            raise ImpossibleRulesError(
                "removed-ranks leaves too few cards for two hands of three (hand-size).",
                ["removed-ranks", "hand-size", "players"],
            )
        if ("pips",) not in self.hand_ranking:
            raise ImpossibleRulesError(
                'hand-ranking must have a tier ["pips"], to place the hands that are valued '
                "by pip-count.",
                ["hand-ranking", "pip-count"],
            )
        if self.three_threes == "always-thrown" and self.names("three-threes"):
            raise ImpossibleRulesError(
                "Three threes cannot both hold a place in hand-ranking and be always thrown "
                "away (three-threes).",
                ["hand-ranking", "three-threes"],
            )
        if self.stake_order == "kapala-greater" and self.stake_limit < 2:
            raise ImpossibleRulesError(
                "With a stake-limit of 1 the kapala cannot be greater than the ekor (stake-order).",
                ["stake-order", "stake-limit"],
            )

    def most_players(self) -> int:
        return count(pack_without(self.removed_ranks)) // HAND_SIZE

    def names(self, hand: str) -> bool:
        return any(hand in tier for tier in self.hand_ranking)
