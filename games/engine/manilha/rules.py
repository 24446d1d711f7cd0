"""One reading of Manilha."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from games.engine.cards import PACK_SIZE, Cards, count, pack_without, rank_of, spread
from games.engine.errors import ImpossibleRulesError
from games.engine.tricks import higher_in_suit

PLAYERS: Final = 4
_NUMBERS_DOWNWARD: Final = "T98765432"
_UNNUMBERED: Final = "AKQJ"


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
        for rank in _UNNUMBERED:
            if rank not in self.top_ranks and rank not in self.removed_ranks:
                raise ImpossibleRulesError(
                    f"The rank {rank} is in the pack, but top-ranks does not place it and "
                    "lower-ranks orders only the numbered cards.",
                    ["top-ranks", "lower-ranks", "removed-ranks"],
                )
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
        lower = [rank for rank in _NUMBERS_DOWNWARD + _UNNUMBERED if rank not in rules.top_ranks]
        worth = dict(rules.card_points)
        self.cards: Cards = pack_without(rules.removed_ranks)
        self.higher: list[Cards] = higher_in_suit([*rules.top_ranks, *lower])
        self.points: list[i64] = [worth.get(rank_of(card), 0) for card in range(PACK_SIZE)]
        self.left_over: i64 = count(self.cards) - PLAYERS * rules.hand_size

    def in_order(self, hand: Cards) -> list[i64]:
        """Suit by suit, from high to low."""
        return sorted(spread(hand), key=self._place)

    def _place(self, card: i64) -> i64:
        return card // 13 * 13 + count(self.higher[card])
