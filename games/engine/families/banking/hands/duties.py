"""When the holder of a hand may draw to it, and when they must."""

from mypy_extensions import i64

from games.engine.core.cards import Card
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.hands.worth import Ranking


class Duties:
    """Those of the dealer, or of any other player. A refusal is the rule that makes it, or `""`."""

    def __init__(self, answers: Answers, ranking: Ranking, who: str) -> None:
        self.ranking = ranking
        self.counting = ranking.counting
        self.stops_at_target: bool = answers.get("draw-at-target") == "never"
        lowest = answers.get("lowest-stand", {})
        self.lowest_stand: i64 = self.counting.best - lowest["within"] if "within" in lowest else 0
        self.lowest_stand_rule = "lowest-stand"
        self.stands_from: i64 = 0
        self.stands_from_rule = ""
        self.first_card_rule = ""
        self.refused_card_rule = ""
        for row in answers.get("drawing-duties", []):
            if row["who"] == who:
                self._add(row["duty"], row.get("count", 0), f"drawing-duties/{who}-{row['duty']}")
        if self.stands_from_rule and self.stands_from < self.lowest_stand:
            raise ImpossibleRulesError(
                f"A hand of {self.stands_from} cannot be bound both to stand (drawing-duties) "
                f"and to draw ({self.lowest_stand_rule}).",
                ["drawing-duties", self.lowest_stand_rule],
            )

    def against_drawing(self, hand: list[Card]) -> str:
        if self.ranking.is_full(hand):
            return "card-limit"
        counting = self.counting
        if counting.has_target:
            total = counting.count_of(hand) if self.stops_at_target else counting.sum_of(hand)
            if total >= counting.best:
                return "draw-at-target" if total == counting.best else "pip-target"
        if self.stands_from_rule and counting.count_of(hand) >= self.stands_from:
            return self.stands_from_rule
        return ""

    def against_standing(self, hand: list[Card]) -> str:
        """Nobody is bound to draw who may not."""
        rule = self.lowest_stand_rule if self.pips_wanting(hand) else ""
        if self.first_card_rule and len(hand) == self.ranking.hand_size:
            rule = self.first_card_rule
        return "" if not rule or self.against_drawing(hand) else rule

    def pips_wanting(self, hand: list[Card]) -> i64:
        if self.lowest_stand <= 0:
            return 0
        wanting = self.lowest_stand - self.counting.count_of(hand)
        return wanting if wanting > 0 else i64(0)

    def would_stand(self, hand: list[Card]) -> bool:
        """An ordinary player stops within four of the target, or within three of a small one."""
        near: i64 = 4 if self.counting.best > 12 else 3
        return self.counting.count_of(hand) >= self.counting.best - near

    def _add(self, duty: str, count: i64, rule: str) -> None:
        if duty == "stand":
            self.stands_from, self.stands_from_rule = count, rule
        elif duty == "take-a-card":
            self.first_card_rule = rule
        elif duty == "take-a-refused-card":
            self.refused_card_rule = rule
        elif count >= self.lowest_stand:
            self.lowest_stand, self.lowest_stand_rule = count + 1, rule
