"""One reading of Manilha."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from games.engine.cards import PACK_SIZE, Cards, count, pack_without, rank_of
from games.engine.errors import ImpossibleRulesError
from games.engine.tricks import check_every_rank_is_placed, higher_in_suit, ranks_downward

PLAYERS: Final = 4


@dataclass(frozen=True)
class Rules:
    removed_ranks: tuple[str, ...]
    top_ranks: tuple[str, ...]
    next_dealer: str
    hand_size: int
    deal_packet: int
    lead: str
    follow_suit: str
    must_cover: bool
    cover_target: str
    partner_exempts_cover: bool
    must_trump: bool
    partner_exempts_trump: bool
    overtrump: str
    drawing: bool
    card_points: tuple[tuple[str, int], ...]
    trick_bonus: int
    bonus_tricks: str
    deal_score: str
    target_score: int

    def __post_init__(self) -> None:
        size = count(pack_without(self.removed_ranks))
        if PLAYERS * self.hand_size > size:
            raise ImpossibleRulesError(
                f"Four hands of {self.hand_size} (hand-size) need {PLAYERS * self.hand_size} "
                f"cards, but removed-ranks leaves {size}.",
                ["hand-size", "removed-ranks"],
            )
        check_every_rank_is_placed(self.top_ranks, self.removed_ranks)
        counters = [
            rank for rank, worth in self.card_points if worth and rank not in self.removed_ranks
        ]
        if not counters and not self.trick_bonus:
            raise ImpossibleRulesError(
                "With no card-points in the pack and no trick-bonus, nobody can reach the "
                "target-score.",
                ["card-points", "trick-bonus", "target-score"],
            )


class Pack:
    """The cards as these rules rank and value them, worked out once for a match."""

    def __init__(self, rules: Rules) -> None:
        worth = dict(rules.card_points)
        self.cards: Cards = pack_without(rules.removed_ranks)
        self.higher: list[Cards] = higher_in_suit(ranks_downward(rules.top_ranks))
        self.points: list[i64] = [worth.get(rank_of(card), 0) for card in range(PACK_SIZE)]
        self.left_over: i64 = count(self.cards) - PLAYERS * rules.hand_size
