"""The order of the ranks in a run."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import FULL_PACK, RANKS, Card, Cards, gathered, holds, spread
from games.engine.core.questions.answers import Answers
from games.engine.families.melds.combinations.hand import of_rank, ranks_in
from games.engine.families.melds.questions.groups import full_order, ranks_in_pack

#: A rank that is not in the pack, and that no run may cross.
GAP: Final = -1
ACE: Final = 0


class Ladder:
    """`rungs` has the ranks from foot to head. No run goes on past either end."""

    def __init__(self, answers: Answers) -> None:
        present, closes_up = ranks_in_pack(answers), answers.get("runs-close-up", False)
        self.rungs: list[i64] = [
            RANKS.index(rank) if rank in present else GAP
            for rank in full_order(answers)
            if rank in present or not closes_up
        ]
        self.longest: i64 = len(present)

    def rank_at(self, rung: i64) -> i64:
        return self.rungs[rung] if 0 <= rung < len(self.rungs) else i64(GAP)

    def stretches(self, length: i64) -> list[list[i64]]:
        """Each choice of so many ranks in a row, from the foot up."""
        if length > self.longest:
            return []
        found = [self.rungs[low : low + length] for low in range(len(self.rungs) - length + 1)]
        return [stretch for stretch in found if GAP not in stretch]

    def ranks_near(self, rank: i64, length: i64) -> Cards:
        """Those that share a run of this length with it."""
        return gathered([each for run in self.stretches(length) if rank in run for each in run])

    def in_order(self, cards: Cards) -> list[Card]:
        """From low to high. An ace that may stand at either end goes beside its neighbour."""
        rungs, ranks = [rank for rank in self.rungs if rank != GAP], ranks_in(cards)
        if rungs.count(ACE) == 2:
            is_high = holds(ranks, rungs[-2]) and not holds(ranks, rungs[1])
            rungs = rungs[1:] if is_high else rungs[:-1]
        suited = [card for rank in rungs for card in spread(cards & of_rank(rank))]
        return suited + spread(cards & ~FULL_PACK)
