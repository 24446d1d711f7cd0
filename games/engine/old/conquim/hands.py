"""The four shapes that win, and what a hand that has none of them must count."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Cards, of_ranks, spread
from games.engine.old.conquim.rules import Rules
from games.engine.old.melds import (
    Arrangement,
    arrange,
    has_four_of_a_suit,
    held_in,
    longest_first,
    one_short,
    points_by_card,
    points_in,
    ranks_held_thrice,
    run_order,
    runs_in_any_suits,
    runs_in_one_suit,
    runs_of_at_least,
    sets_of,
    stretches,
    trios_in,
)

# Numbered as Amaro lists them.
NO_SHAPE: Final = 0
FOUR_AND_THREE: Final = 1
TRIO_AND_RUN: Final = 2
TWO_RUNS: Final = 3
RUN_OF_SEVEN: Final = 4
_ACE_TO_SEVEN: Final = of_ranks("A234567")


class Shapes:
    """Every group that these rules allow in each shape, worked out once."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.order = run_order(rules.ace_in_runs, rules.courts_in_runs)
        self.points = points_by_card(rules.card_points)
        self.fours_of_a_kind = set(sets_of(4))
        self.runs_beside_a_trio = set(_runs_beside_a_trio(rules, self.order))
        self.first_runs = _first_runs(rules, self.order)
        self.second_runs = set(_second_runs(rules, self.order))
        self.runs_of_seven = set(runs_in_one_suit(stretches(self.order, 7)))
        self.groups = {
            *sets_of(3),
            *self.fours_of_a_kind,
            *self.runs_beside_a_trio,
            *self.first_runs,
            *self.second_runs,
            *self.runs_of_seven,
        }
        self.spared = self.groups.copy()
        if rules.loose_cards == "outside-any-run":
            self.spared.update(runs_of_at_least(3, self.order))
        if rules.loose_cards == "outside-begun":
            self.spared.update([begun for group in self.groups for begun in one_short(group)])

    def shape_of(self, hand: Cards) -> i64:
        # Every shape has one or the other, and most hands have neither.
        if not ranks_held_thrice(hand) and not has_four_of_a_suit(hand):
            return NO_SHAPE
        if hand in self.runs_of_seven:
            in_two = self.rules.ace_to_seven == "two-runs" and not hand & ~_ACE_TO_SEVEN
            return TWO_RUNS if in_two else RUN_OF_SEVEN
        for trio in trios_in(hand):
            if hand ^ trio in self.fours_of_a_kind:
                return FOUR_AND_THREE
            if hand ^ trio in self.runs_beside_a_trio:
                return TRIO_AND_RUN
        for run in held_in(hand, self.first_runs):
            if hand ^ run in self.second_runs:
                return TWO_RUNS
        return NO_SHAPE

    def wins(self, shape: i64) -> i64:
        """How many times over this shape is paid."""
        if shape == NO_SHAPE:
            return 0
        return 2 if shape == RUN_OF_SEVEN and self.rules.run_of_seven_double else 1

    def arranged(self, hand: Cards) -> Arrangement:
        """The hand grouped so as to count least."""
        if self.shape_of(hand) != NO_SHAPE:
            return arrange(hand, NO_CARDS, _parts_of(hand, self.groups), self.points)
        spared = _parts_of(hand, self.spared)
        if self.rules.loose_cards != "outside-one-group":
            return arrange(hand, NO_CARDS, spared, self.points)
        best = Arrangement([], spread(hand), points_in(hand, self.points))
        for group in spared:
            other = Arrangement([group], spread(hand ^ group), points_in(hand ^ group, self.points))
            if other.beats(best):
                best = other
        return best

    def deciding_rules(self, hand: Cards) -> list[str]:
        """The parameters that bear on whether this hand wins, and how much."""
        shape = self.shape_of(hand)
        names = ["winning-hands"]
        if shape == TRIO_AND_RUN or (shape == NO_SHAPE and trios_in(hand)):
            names += ["trio-run-suits", "trio-run-ranks"]
        if shape == TWO_RUNS:
            names.append("two-runs")
        if hand in self.runs_of_seven and not hand & ~_ACE_TO_SEVEN:
            names.append("ace-to-seven")
        if shape == RUN_OF_SEVEN:
            names.append("run-of-seven-double")
        if shape not in (NO_SHAPE, FOUR_AND_THREE):
            in_runs = hand
            for trio in trios_in(hand):
                if hand ^ trio in self.runs_beside_a_trio:
                    in_runs = hand ^ trio
            if in_runs & of_ranks("A"):
                names.append("ace-in-runs")
            if in_runs & of_ranks("JQK"):
                names.append("courts-in-runs")
        return names


def _runs_beside_a_trio(rules: Rules, order: str) -> list[Cards]:
    ranks = ["A234"] if rules.trio_run_ranks == "ace-to-four" else stretches(order, 4)
    if rules.trio_run_suits == "one-suit":
        return runs_in_one_suit(ranks)
    return runs_in_any_suits(ranks)


def _first_runs(rules: Rules, order: str) -> list[Cards]:
    return runs_in_one_suit(stretches(order, 4) if rules.two_runs == "any-ranks" else ["A234"])


def _second_runs(rules: Rules, order: str) -> list[Cards]:
    if rules.two_runs == "second-run-mixed":
        return runs_in_any_suits(["567"])
    return runs_in_one_suit(stretches(order, 3) if rules.two_runs == "any-ranks" else ["567"])


def _parts_of(hand: Cards, groups: set[Cards]) -> list[Cards]:
    """Those of these groups that the hand holds. Seven cards have only 127 parts to try."""
    found: list[Cards] = []
    part = hand
    while part:
        if part in groups:
            found.append(part)
        part = (part - 1) & hand
    return longest_first(found)
