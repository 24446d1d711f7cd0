"""Conquim's winning hands, built from the groups that the rules allow. Every other hand loses."""

from collections import Counter
from collections.abc import Iterable
from math import comb
from typing import Any

from games.engine.core.cards import PACK_SIZE, RANKS, Cards, gathered, rank_of, spread
from games.engine.odds.samples import with_ranks
from games.engine.odds.tables import Table, tabulated
from games.engine.old.base import Engine
from games.engine.old.conquim.hands import NO_SHAPE, Shapes
from games.engine.old.conquim.rules import HAND_SIZE, Rules
from games.engine.old.conquim.words import SHAPES
from games.engine.old.melds import sets_of
from games.engine.old.state import CARDS_BY_CODE

_SHAPE_RULES = (
    *("pack", "removed-ranks", "hand-size", "winning-hands", "trio-run-suits", "trio-run-ranks"),
    *("two-runs", "ace-to-seven", "ace-in-runs", "courts-in-runs"),
)
_WINS = {0: "no winning shape", 1: "a win", 2: "a win paid double"}


def tables(engine: Engine[Any], rules: Rules) -> list[Table]:
    shapes = Shapes(rules)
    counts: Counter[int] = Counter()
    for hand, ways in _complete_hands(shapes).items():
        counts[shapes.shape_of(hand)] += ways
    counts[NO_SHAPE] += comb(PACK_SIZE, HAND_SIZE) - counts.total()
    named = [(shape, SHAPES.get(shape, _WINS[0]), hands) for shape, hands in counts.items()]
    wins = [(shapes.wins(shape), name, hands) for shape, name, hands in named]
    return [
        tabulated("wins", (*_SHAPE_RULES, "run-of-seven-double"), wins, _WINS),
        tabulated("shape", _SHAPE_RULES, named),
    ]


def _complete_hands(shapes: Shapes) -> dict[Cards, int]:
    """Keyed by hand, so that one which can be grouped in two ways is counted once."""
    trios = sets_of(3)
    hands = dict.fromkeys(shapes.runs_of_seven, 1)
    hands |= _joined(trios, shapes.fours_of_a_kind)
    hands |= _joined(shapes.first_runs, shapes.second_runs)
    if shapes.rules.trio_run_suits == "one-suit":
        return hands | _joined(trios, shapes.runs_beside_a_trio)
    runs = {frozenset(map(rank_of, spread(run))) for run in shapes.runs_beside_a_trio}
    for codes, ways in [with_ranks([*rank * 3, *run]) for rank in RANKS for run in runs]:
        hands[gathered([CARDS_BY_CODE[code] for code in codes])] = ways
    return hands


def _joined(some: Iterable[Cards], others: Iterable[Cards]) -> dict[Cards, int]:
    return {one | other: 1 for one in some for other in others if not one & other}
