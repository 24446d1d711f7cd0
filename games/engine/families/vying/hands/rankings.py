"""Each kind of contest as a ranking of hands."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import SUITS, Card, Cards, gathered, holds, spread, whole_suit
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.questions.answers import Answers
from games.engine.families.vying import slugs
from games.engine.families.vying.hands.holdings import Holdings
from games.engine.families.vying.hands.scale import Scale

EACH_SUIT: Final[list[Cards]] = [whole_suit(13 * at) for at in range(len(SUITS))]
#: More than any cards can count, and than any card of the winning suit is worth.
ABOVE_ANY_COUNT: Final = 1000


class Ranking:
    """The higher worth wins. If `needs_worth`, a hand that is worth 0 wins nothing.

    `causes` are the questions that decide a worth.
    """

    def __init__(self, causes: list[str], needs_worth: bool) -> None:
        self.causes = causes
        self.needs_worth = needs_worth

    def worth(self, cards: Cards, turned: Card) -> i64:
        raise NotImplementedError


class BySuitCount(Ranking):
    """If `pooled`, the showdown counts all hands together, and a worth is only a guide."""

    def __init__(self, answers: Answers, scale: Scale) -> None:
        super().__init__([slugs.COUNTING, "card-points", "suit-cards-counted"], False)
        self.scale = scale
        self.pooled: bool = answers.get(slugs.COUNTING) == "best-card-of-winning-suit"
        self.most_cards: i64 = answers.get("suit-cards-counted", answers["hand-size"])
        self.limit: i64 = answers.get(slugs.COUNT_LIMIT, 0) or ABOVE_ANY_COUNT
        self.over_limit: str = answers.get(slugs.OVER_LIMIT, "capped")

    def worth(self, cards: Cards, turned: Card) -> i64:
        best: i64 = 0
        for suit in EACH_SUIT:
            if cards & suit:
                best = max(best, self._count(cards & suit))
        return best

    def exceeds_limit(self, cards: Cards) -> bool:
        return any(sum(self._counted(cards & suit)) > self.limit for suit in EACH_SUIT)

    def _counted(self, suited: Cards) -> list[i64]:
        points: list[i64] = [self.scale.points[card] for card in spread(suited)]
        return sorted(points, reverse=True)[: self.most_cards]

    def _count(self, suited: Cards) -> i64:
        total: i64 = sum(self._counted(suited))
        if total <= self.limit:
            return total
        if self.over_limit != "best-within":
            return self.limit if self.over_limit == "capped" else 0
        best: i64 = 0
        for card in spread(suited):
            best = max(best, self._count(suited & ~gathered([card])))
        return best


class ByCombination(Ranking):
    """`otherwise` ranks the hands that have no combination, where their suits are counted."""

    def __init__(self, answers: Answers, holdings: Holdings, by_suit: BySuitCount) -> None:
        without = answers.get(slugs.NO_COMBINATION)
        super().__init__(["combinations", "top-ranks", slugs.ODD_CARDS], without == "stand-off")
        self.holdings = holdings
        self.otherwise: BySuitCount | None = by_suit if without == "suit-count" else None

    def worth(self, cards: Cards, turned: Card) -> i64:
        strength = self.holdings.best_in(cards, turned).strength
        if self.otherwise is None:
            return strength
        return ABOVE_ANY_COUNT + strength if strength else self.otherwise.worth(cards, turned)


class ByBestCard(Ranking):
    def __init__(self, answers: Answers, scale: Scale) -> None:
        super().__init__(["top-ranks", "favoured-cards", "dealt-face-up"], False)
        self.scale = scale
        self.favoured = gathered([CARDS_BY_CODE[c] for c in answers.get("favoured-cards", [])])

    def worth(self, cards: Cards, turned: Card) -> i64:
        best: i64 = 0
        for card in spread(cards):
            best = max(best, 2 * self.scale.height[card] + int(holds(self.favoured, card)))
        return best


class ByTotal(Ranking):
    def __init__(self, answers: Answers, scale: Scale) -> None:
        super().__init__(["pip-target", "card-points", "total-over-target"], True)
        self.scale = scale
        self.target: i64 = answers.get("pip-target", 0)
        self.over_is_out: bool = answers.get("total-over-target") == "out"

    def worth(self, cards: Cards, turned: Card) -> i64:
        over = self.scale.total_of(cards) - self.target
        if over > 0:
            return 0 if self.over_is_out else ABOVE_ANY_COUNT - over
        return ABOVE_ANY_COUNT + over
