"""Parting a hand into groups so as to leave least outside them."""

from mypy_extensions import i64

from games.engine.core.cards import Card, Cards, first_of, holds, only
from games.engine.families.melds.combinations.groups import Group
from games.engine.families.melds.combinations.hand import Hand


class Arrangement:
    """A hand's groups and loose cards, with the points of the loose ones."""

    def __init__(self, groups: list[Group], loose: list[Card], points: i64) -> None:
        self.groups = groups
        self.loose = loose
        self.points = points

    @property
    def identical_sets(self) -> i64:
        return len([group for group in self.groups if group.is_identical])

    def beats(self, other: "Arrangement") -> bool:
        if self.points != other.points:
            return self.points < other.points
        if len(self.loose) != len(other.loose):
            return len(self.loose) < len(other.loose)
        return self.identical_sets > other.identical_sets

    def beside(self, other: "Arrangement") -> "Arrangement":
        groups = sorted(self.groups + other.groups, key=lambda group: first_of(group.held.cards))
        return Arrangement(groups, sorted(self.loose + other.loose), self.points + other.points)


class Arranger:
    """For one hand and its parts. Of two equal ways it takes that whose groups come first."""

    def __init__(self, groups: list[Group], points: list[i64]) -> None:
        self.groups = groups
        self.points = points
        self._known: dict[tuple[int, ...], Arrangement] = {}

    def all_loose(self, hand: Hand) -> Arrangement:
        loose = hand.listed()
        return Arrangement([], loose, sum([self.points[card] for card in loose]))

    def with_one_group(self, hand: Hand) -> Arrangement:
        best = self.all_loose(hand)
        for group in self.groups:
            other = Arrangement([group], [], 0).beside(self.all_loose(hand.without(group.held)))
            if other.beats(best):
                best = other
        return best

    def best(self, hand: Hand) -> Arrangement:
        key = (hand.cards, *hand.more)
        found = self._known.get(key)
        if found is None:
            found = self._known[key] = self._search(hand)
        return found

    def _search(self, hand: Hand) -> Arrangement:
        """Cards that share no group are arranged apart. The lowest is tried loose, then grouped."""
        possible = [group for group in self.groups if hand.includes(group.held)]
        if not possible:
            return self.all_loose(hand)
        linked = _linked_with(possible[0].held.cards, possible)
        if linked != hand.cards:
            return self.best(hand.among(linked)).beside(self.best(hand.among(~linked)))
        card = first_of(hand.cards)
        best = self.all_loose(Hand(only(card), [], 1)).beside(self.best(hand.minus(card)))
        for group in possible:
            if holds(group.held.cards, card):
                rest = self.best(hand.without(group.held))
                other = Arrangement([group, *rest.groups], rest.loose, rest.points)
                if other.beats(best):
                    best = other
        return best


def _linked_with(cards: Cards, groups: list[Group]) -> Cards:
    before: Cards = 0
    while cards != before:
        before = cards
        for group in groups:
            if group.held.cards & cards:
                cards |= group.held.cards
    return cards
