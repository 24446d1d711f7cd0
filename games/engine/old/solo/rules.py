"""One reading of Solo."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Cards, count, pack_without
from games.engine.core.errors import ImpossibleRulesError
from games.engine.old.trick_duties import Duties
from games.engine.old.trick_points import CardPoints, TrickValues, check_something_counts
from games.engine.old.tricks import check_every_rank_is_placed, higher_in_suit, ranks_downward

PLAYERS: Final = 4
HANDS: Final = 3
HAND_SIZE: Final = 12
PACKET: Final = 4


@dataclass(frozen=True)
class Rules:
    removed_ranks: tuple[str, ...]
    top_ranks: tuple[str, ...]
    request_again: bool
    lead: str
    follow_suit: str
    must_cover: bool
    cover_target: str
    partner_exempts_cover: bool
    must_trump: bool
    partner_exempts_trump: bool
    overtrump: str
    card_points: CardPoints
    trick_bonus: int
    solo_contract: str
    deal_score: str
    target_score: int
    deal_limit: int

    def __post_init__(self) -> None:
        size = count(pack_without(self.removed_ranks))
        if size < HANDS * HAND_SIZE:
            raise ImpossibleRulesError(
                f"Three hands of {HAND_SIZE} need {HANDS * HAND_SIZE} cards, but removed-ranks "
                f"leaves {size}.",
                ["removed-ranks", "hand-size"],
            )
        check_every_rank_is_placed(self.top_ranks, self.removed_ranks)
        check_something_counts(self.card_points, self.trick_bonus, self.removed_ranks)


class Pack:
    """The cards as these rules rank, value and bind them, worked out once for a match."""

    def __init__(self, rules: Rules) -> None:
        self.cards: Cards = pack_without(rules.removed_ranks)
        self.higher = higher_in_suit(ranks_downward(rules.top_ranks))
        self.left_over: i64 = count(self.cards) - HANDS * HAND_SIZE
        self.values = TrickValues(rules.card_points, rules.trick_bonus, "every-trick")
        self.duties = Duties(
            follow_suit=rules.follow_suit,
            must_cover=rules.must_cover,
            cover_target=rules.cover_target,
            partner_exempts_cover=rules.partner_exempts_cover,
            must_trump=rules.must_trump,
            partner_exempts_trump=rules.partner_exempts_trump,
            overtrump=rules.overtrump,
        )
