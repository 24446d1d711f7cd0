"""How good a hand is among those that could be dealt, which is all that a policy asks."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, NO_CARDS, Card, Cards, gathered, spread
from games.engine.core.chance import stream
from games.engine.families.vying.hands.rankings import Ranking

WEAK: Final = 0
FAIR: Final = 1
STRONG: Final = 2
BEST: Final = 3
#: By grade, the most that an ordinary player stakes on a hand.
MOST_STAKED: Final[list[i64]] = [1, 3, 8, 20]
#: One bet in so many that could be made on nothing is made.
BLUFFS: Final = 4
_SAMPLE: Final = 400


class Grades:
    """A fair hand beats most, a strong one beats most fair ones, and the best is seldom beaten.

    They are measured when first wanted, on a sample that is always the same.
    """

    def __init__(self, ranking: Ranking, pack: Cards, size: i64) -> None:
        self.ranking = ranking
        self.pack = pack
        self.size = size
        self._least: list[i64] = []
        self._best_hand: Cards = NO_CARDS

    def of(self, cards: Cards, turned: Card) -> i64:
        self._measure()
        worth = self.ranking.worth(cards, turned)
        grade: i64 = BEST
        while grade > WEAK and worth < self._least[grade]:
            grade -= 1
        return grade

    def a_very_good_hand(self) -> Cards:
        self._measure()
        return self._best_hand

    def _measure(self) -> None:
        if self._least:
            return
        chance, pack = stream(0, "grades", 0), spread(self.pack)
        sample: list[tuple[i64, Cards]] = []
        while len(sample) < _SAMPLE:
            chance.shuffle(pack)
            for first in range(0, len(pack) - self.size + 1, self.size):
                hand = gathered(pack[first : first + self.size])
                sample.append((self.ranking.worth(hand, NO_CARD), hand))
        sample.sort()
        middling = sample[len(sample) // 2][0]
        fair: list[i64] = [worth for worth, _ in sample if worth > middling] or [middling + 1]
        self._best_hand = sample[-1][1]
        self._least = [0, middling + 1, fair[len(fair) * 11 // 20], fair[-min(2, len(fair))]]
