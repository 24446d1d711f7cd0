"""The best combination in a hand, with the help of any wild cards."""

from itertools import combinations
from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import (
    FULL_PACK,
    NO_CARD,
    NO_CARDS,
    Card,
    Cards,
    count,
    gathered,
    holds,
    only,
    spread,
)
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.questions.answers import Answers
from games.engine.families.vying import slugs
from games.engine.families.vying.hands.combination import Combination
from games.engine.families.vying.hands.scale import Scale, as_digits, shifted

_MOST_REMEMBERED: Final = 4096
_HIGHEST_CARD: Final = {"name": "", "place": 0, "cards": 1, "ranks": "any"}


class Holding:
    """The higher `strength` wins. It is 0 for a hand that has nothing of any worth.

    `cards` are the fewest that prove it, of which those in `wild` stand for others.
    """

    def __init__(
        self, strength: i64, combination: Combination | None, key: i64, cards: Cards, wild: Cards
    ) -> None:
        self.strength = strength
        self.combination = combination
        self.key = key
        self.cards = cards
        self.wild = wild


_NOTHING: Final = Holding(0, None, 0, NO_CARDS, NO_CARDS)


class Holdings:
    """A strength is made of the place in the table, the key, the wild cards and the odd cards.

    `tiers` has the rows of each place from the lowest place up, and in each the smaller first.
    """

    def __init__(self, answers: Answers, scale: Scale) -> None:
        self.scale = scale
        self.rows = [Combination(row, scale) for row in answers.get("combinations", [])]
        by_size = sorted([(row.size, at) for at, row in enumerate(self.rows)])
        self.tiers = [
            [self.rows[at] for _, at in by_size if self.rows[at].place == place]
            for place in sorted({row.place for row in self.rows}, reverse=True)
        ]
        self.highest_card = Combination(_HIGHEST_CARD, scale)
        self.highest_card_counts: bool = answers.get(slugs.NO_COMBINATION) == "highest-card"
        self.odd_cards_count: bool = answers.get(slugs.ODD_CARDS, False)
        self.uses_turned = any(row.with_turned for row in self.rows)
        self.wild_order: list[Card] = [CARDS_BY_CODE[c] for c in answers.get("wild-cards", [])]
        self.wild: Cards = gathered(self.wild_order)
        self.wild_hands: str = answers.get("wild-hands", "equal")
        self.wild_ranked: bool = answers.get("wild-cards-ranked", False)
        self._hand_size: i64 = answers["hand-size"]
        self._digits: i64 = 0
        for row in self.rows + [self.highest_card] * self.highest_card_counts:
            odd: i64 = self._hand_size - row.size + int(row.with_turned)
            self._digits = max(self._digits, row.digits + (odd if self.odd_cards_count else 0))
        self._remembered: dict[tuple[Cards, Card], Holding] = {}

    def best_in(self, hand: Cards, turned: Card) -> Holding:
        asked = (hand, turned if self.uses_turned else i64(NO_CARD))
        holding = self._remembered.get(asked)
        if holding is None:
            if len(self._remembered) >= _MOST_REMEMBERED:
                self._remembered = {}
            holding = self._remembered[asked] = self._find(hand, turned)
        return holding

    def is_made(self, hand: Cards, turned: Card) -> bool:
        return self.best_in(hand, turned).combination is not None

    def _find(self, hand: Cards, turned: Card) -> Holding:
        for tier in range(len(self.tiers) - 1, -1, -1):
            best = _NOTHING
            for row in self.tiers[tier]:
                found = self._best_of(row, tier + int(self.highest_card_counts), hand, turned)
                if found.strength > best.strength:
                    best = found
                elif found.strength and found.key == best.key and found.wild == best.wild:
                    # It is worth no more than a smaller one, but still goes by its own name.
                    best.combination = row
            if best.strength:
                return best
        if not (self.highest_card_counts and hand):
            return _NOTHING
        high = self._best_of(self.highest_card, 0, hand, turned)
        return Holding(high.strength, None, high.key, high.cards, NO_CARDS)

    def _best_of(self, row: Combination, tier: i64, hand: Cards, turned: Card) -> Holding:
        best = _NOTHING
        if row.with_turned and turned == NO_CARD:
            return best
        common: Cards = only(turned) if row.with_turned else NO_CARDS
        for some in combinations(spread(hand), row.size - int(row.with_turned)):
            cards = gathered(some) | common
            for wild in self._ways_to_be_wild(cards, row):
                key = row.key(cards & ~wild)
                strength = self._strength(row, tier, key, wild, hand & ~cards) if key else 0
                if strength > best.strength:
                    best = Holding(strength, row, key, cards & hand, wild)
        return best

    def _ways_to_be_wild(self, cards: Cards, row: Combination) -> list[Cards]:
        """A wild card may also be itself, unless it has no suit and rank."""
        ways: list[Cards] = [cards & ~FULL_PACK]
        if row is not self.highest_card:
            for card in spread(cards & self.wild & FULL_PACK):
                ways += [way | only(card) for way in ways]
        return ways

    def _strength(self, row: Combination, tier: i64, key: i64, wild: Cards, odd: Cards) -> i64:
        if self.wild_hands == "below-every-natural":
            tier = 2 * tier + int(not wild)
        strength = shifted(tier, row.digits) + key
        if self.wild_hands != "equal":
            most = self._hand_size + 1
            helped = count(wild) if self.wild_hands == "above-natural" else most - count(wild)
            strength = strength * (most + 1) + helped
        if self.wild_ranked:
            strength = strength * (len(self.wild_order) + 1) + self._best_wild(wild)
        places = self._digits - row.digits
        heights = self.scale.heights_of(odd if self.odd_cards_count else NO_CARDS)
        return shifted(strength, places) + as_digits(heights, places)

    def _best_wild(self, wild: Cards) -> i64:
        for at, card in enumerate(self.wild_order):
            if holds(wild, card):
                return len(self.wild_order) - at
        return 0
