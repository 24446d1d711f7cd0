"""Winning hands that are listed one by one, each as so many sets and runs."""

from itertools import combinations
from typing import Any

from mypy_extensions import i64

from games.engine.core.cards import (
    FULL_PACK,
    NO_CARDS,
    RANKS,
    Cards,
    count,
    gathered,
    spread,
)
from games.engine.core.questions.answers import Answers
from games.engine.core.unboxed import Cell
from games.engine.families.melds.combinations.hand import (
    ONE_SUIT,
    Hand,
    of_rank,
    ranks_in,
    single_copies,
)
from games.engine.families.melds.combinations.ladder import ACE, Ladder
from games.engine.families.melds.questions.groups import (
    RUN_BESIDE_SET_RANKS,
    RUN_BESIDE_SET_SUITS,
    RUN_FROM_ACE,
    is_one_run,
    shape_name,
)
from games.engine.families.melds.questions.scoring import ONE_RUN_DOUBLE


class Part:
    """One set or run of a shape. A run has the ranks of one of the `stretches`."""

    def __init__(self, size: i64, stretches: list[list[i64]] | None, suited: bool) -> None:
        self.size = size
        self.is_set = stretches is None
        self.suited = suited
        self.stretches = [Cell(gathered(stretch)) for stretch in stretches or []]

    def found_in(self, cards: Cards) -> list[Cards]:
        cards &= FULL_PACK
        if self.is_set:
            return self._sets_in(cards)
        return self._suited_runs_in(cards) if self.suited else self._mixed_runs_in(cards)

    def _sets_in(self, cards: Cards) -> list[Cards]:
        found: list[Cards] = []
        for rank in spread(ranks_held_thrice(cards) if self.size > 2 else ranks_in(cards)):
            alike = cards & of_rank(rank)
            if count(alike) == self.size:
                found.append(alike)
            elif count(alike) > self.size:
                found.extend([gathered(some) for some in combinations(spread(alike), self.size)])
        return found

    def _suited_runs_in(self, cards: Cards) -> list[Cards]:
        found: list[Cards] = []
        for suit in range(i64(4)):
            ranks = cards >> 13 * suit & ONE_SUIT
            if count(ranks) >= self.size:
                for stretch in self.stretches:
                    if ranks & stretch.value == stretch.value:
                        found.append(stretch.value << 13 * suit)
        return found

    def _mixed_runs_in(self, cards: Cards) -> list[Cards]:
        found: list[Cards] = []
        ranks = ranks_in(cards)
        for stretch in self.stretches:
            if ranks & stretch.value == stretch.value:
                begun: list[Cards] = [NO_CARDS]
                for rank in spread(stretch.value):
                    begun = [r | 1 << card for r in begun for card in spread(cards & of_rank(rank))]
                found.extend(begun)
        return found


class Shape:
    """`times` is how many times over it is paid."""

    def __init__(self, number: i64, name: str, parts: list[Part], times: i64) -> None:
        self.number = number
        self.name = name
        self.parts = parts
        self.times = times

    def left_over(self, hand: Hand, first: i64 = 0) -> Hand | None:
        """What a hand has beside this shape's parts, if it holds them."""
        if first == len(self.parts):
            return hand
        for cards in self.parts[first].found_in(hand.cards):
            rest = self.left_over(hand.without(single_copies(cards)), first + 1)
            if rest is not None:
                return rest
        return None


class Shapes:
    """A hand counts as the first of `listed` that it fits: the best paid, and then the last listed.

    Most hands have neither three of a kind nor `_least_in_a_suit` cards of one suit, and fit none.
    """

    def __init__(self, answers: Answers, ladder: Ladder) -> None:
        self.listed: list[Shape] = []
        last: list[Shape] = []
        for row in answers.get("winning-shapes", []):
            times = row.get("times", 1) * (2 if is_one_run(row) and answers[ONE_RUN_DOUBLE] else 1)
            parts = _parts(row, answers, ladder, RANKS)
            if is_one_run(row) and answers.get(RUN_FROM_ACE) == "two-runs":
                from_ace = _parts(row, answers, ladder, RANKS[ACE])
                last.append(Shape(row["shape"], shape_name(row), from_ace, times))
                parts = _parts(row, answers, ladder, RANKS[1:])
            self.listed.append(Shape(row["shape"], shape_name(row), parts, times))
        self.listed = sorted(self.listed, key=lambda shape: (-shape.times, -shape.number)) + last
        self.parts = [part for shape in self.listed for part in shape.parts]
        self._least_in_a_suit: i64 = 14
        for shape in self.listed:
            if not any(part.is_set and part.size > 2 for part in shape.parts):
                longest = max([part.size if part.suited else 0 for part in shape.parts])
                self._least_in_a_suit = min(self._least_in_a_suit, longest)

    def shape_in(self, hand: Hand) -> Shape | None:
        """The hand may have a card to spare."""
        cards = hand.cards & FULL_PACK
        if ranks_held_thrice(cards) or _has_in_a_suit(cards, self._least_in_a_suit):
            for shape in self.listed:
                if shape.left_over(hand) is not None:
                    return shape
        return None

    def parts_in(self, cards: Cards) -> set[Cards]:
        return {found for part in self.parts for found in part.found_in(cards)}


def _parts(row: dict[str, Any], answers: Answers, ladder: Ladder, firsts: str) -> list[Part]:
    """Each run begins with one of `firsts`, and as the row or the rule for a run by a set says."""
    parts = [Part(size, None, False) for size in row.get("sets", [])]
    runs, lowest, mixed = row.get("runs", []), row.get("lowest", []), row.get("mixed", [])
    if parts and runs:
        lowest = [RANKS[ACE]] * len(runs) if answers[RUN_BESIDE_SET_RANKS] != "any-ranks" else []
        mixed = range(len(runs) + 1) if answers[RUN_BESIDE_SET_SUITS] == "any-suits" else []
    for at in range(len(runs)):
        allowed = set(firsts) & set(lowest[at : at + 1] or RANKS)
        stretches = [each for each in ladder.stretches(runs[at]) if RANKS[each[0]] in allowed]
        parts.append(Part(runs[at], stretches, at + 1 not in mixed))
    return parts


def ranks_held_thrice(cards: Cards) -> Cards:
    spades, hearts, diamonds, clubs = cards & ONE_SUIT, cards >> 13, cards >> 26, cards >> 39
    return (spades & hearts & (diamonds | clubs)) | (diamonds & clubs & (spades | hearts))


def _has_in_a_suit(cards: Cards, least: i64) -> bool:
    while cards:
        if count(cards & ONE_SUIT) >= least:
            return True
        cards >>= 13
    return False
