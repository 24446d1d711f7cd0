"""Counting a hand's pips: up to a target, or by the last digit of their sum."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import PACK_SIZE, RANKS, Card, gathered, holds, of_ranks, rank_of
from games.engine.core.questions.answers import Answers
from games.engine.core.unboxed import ByCard

ACES: Final = of_ranks("A")
COURTS: Final = of_ranks("JQK")
_NINES: Final = of_ranks("9")


def ace_values(answers: Answers) -> list[int]:
    return sorted(set(answers.get("ace-values", [answers.get("ace-pips", 1)])))


def least_pips(answers: Answers) -> dict[str, int]:
    """By rank, with an ace at its lowest."""
    pips = {rank: place + 1 for place, rank in enumerate(RANKS)}
    pips.update({rank: answers.get("court-pips", 0) for rank in "JQK"})
    pips.update({row["rank"]: row["pips"] for row in answers["rank-pips"]})
    pips["A"] = ace_values(answers)[0]
    return pips


class Counting:
    """`best` is the count that the players aim at. Only a game with a target can pass it."""

    def __init__(self, answers: Answers) -> None:
        self.has_target: bool = answers["pip-count"] == "best-total"
        self.best: i64 = answers.get("pip-target", 9)
        by_rank, aces = least_pips(answers), ace_values(answers)
        self.pips = ByCard([by_rank[rank_of(card)] for card in range(PACK_SIZE)])
        self.revalued = of_ranks([row["rank"] for row in answers["rank-pips"]])
        self.low_ace: i64 = aces[0]
        self.ace_gains = [value - aces[0] for value in aces[1:]]
        several = answers.get("several-aces", {})
        self.aces_restricted_from: i64 = several.get("from", 0)
        self.earlier_aces_stay_free: bool = several.get("rule") == "later-count-low"
        self.ace_as_zero: str = answers.get("ace-as-zero", "never")

    def sum_of(self, hand: list[Card]) -> i64:
        """With every ace at its lowest, and no tens dropped."""
        total: i64 = 0
        for card in hand:
            total += self.pips[card]
        return total

    def count_of(self, hand: list[Card]) -> i64:
        """The best that the hand can be counted."""
        return self._nearest_total(hand) if self.has_target else self._last_digit(hand)

    def pips_over(self, hand: list[Card]) -> i64:
        over = self.sum_of(hand) - self.best
        return over if self.has_target and over > 0 else i64(0)

    def _nearest_total(self, hand: list[Card]) -> i64:
        lowest = self.sum_of(hand)
        if lowest >= self.best or not self.ace_gains:
            return lowest
        # Bit n is set if the aces can add n pips.
        reach = 1
        for _ace in range(self._free_aces(aces_in(hand))):
            before = reach
            for gain in self.ace_gains:
                reach |= before << gain
        fitting = reach & ((2 << int(self.best - lowest)) - 1)
        added: i64 = fitting.bit_length() - 1
        return lowest + added

    def _free_aces(self, aces: i64) -> i64:
        if not 0 < self.aces_restricted_from <= aces:
            return aces
        return self.aces_restricted_from - 1 if self.earlier_aces_stay_free else i64(0)

    def _last_digit(self, hand: list[Card]) -> i64:
        total = self.sum_of(hand)
        if self.ace_as_zero == "never":
            return total % 10
        cards = gathered(hand)
        if cards & COURTS and cards & _NINES and cards & ACES:
            return (total - self.low_ace) % 10
        digit = total % 10
        if self.ace_as_zero == "whenever-it-helps":
            for _ace in range(aces_in(hand)):
                total -= self.low_ace
                digit = max(digit, total % 10)
        return digit


def aces_in(hand: list[Card]) -> i64:
    aces: i64 = 0
    for card in hand:
        if holds(ACES, card):
            aces += 1
    return aces
