"""Conquim's counts equal formulas, which equal a visit to every hand where the pack is small."""

from collections import Counter
from itertools import combinations, product
from math import comb

import pytest

from games.engine.core.notation import CARDS_BY_CODE
from games.engine.formats.upgrade import converted_answers
from tests.games.engine.test_conquim_hands import shape_finder
from tests.lab.counting import by_name, by_value, tables_of

CONQUIM = "conquim-macao"
#: As they were released, with the adopted answer first.
DISPUTED = {
    "trio-run-suits": ["any-suits", "one-suit"],
    "trio-run-ranks": ["any-ranks", "ace-to-four"],
    "two-runs": ["ace-to-seven", "second-run-mixed", "any-ranks"],
    "ace-to-seven": ["run-of-seven", "two-runs"],
    "ace-in-runs": ["low", "low-or-high"],
    "courts-in-runs": ["jack-queen-king", "queen-jack-king"],
}
READINGS = [dict(zip(DISPUTED, values, strict=True)) for values in product(*DISPUTED.values())]
ADOPTED = READINGS[0]


def by_formula(reading, ranks="A23456789TJQK", suits=4):
    """The hands of each shape in a pack of these ranks, in so many suits."""
    order = "A23456789T" + ("JQK" if reading["courts-in-runs"] == "jack-queen-king" else "QJK")
    order += "A" * (reading["ace-in-runs"] == "low-or-high")

    def runs(length, only=None):
        stretches = [order[at : at + length] for at in range(len(order) - length + 1)]
        return [frozenset(each) for each in ([only] if only else stretches) if {*each} <= {*ranks}]

    # The trio is of a rank outside the run, or is all that the run leaves of one of its four.
    outside, within = (len(ranks) - 4) * comb(suits, 3), 4 * comb(suits - 1, 3)
    if reading["trio-run-suits"] == "one-suit":
        for_each_run = suits * (outside + within)
    else:
        for_each_run = outside * suits**4 + within * suits**3
    beside_trio = runs(4, "A234" if reading["trio-run-ranks"] == "ace-to-four" else None)

    sevens = set(runs(7))
    is_free = reading["two-runs"] == "any-ranks"
    pairs = [*product(runs(4, None if is_free else "A234"), runs(3, None if is_free else "567"))]
    other_suits = suits**3 - 1 if reading["two-runs"] == "second-run-mixed" else suits - 1
    in_one_suit = {four | three for four, three in pairs if not four & three} - sevens
    moved = len(runs(7, "A234567")) * (reading["ace-to-seven"] == "two-runs")
    counts = {
        1: len(ranks) * comb(suits, 4) * (len(ranks) - 1) * comb(suits, 3),
        2: len(beside_trio) * for_each_run,
        3: suits * (len(pairs) * other_suits + len(in_one_suit) + moved),
        4: suits * (len(sevens) - moved),
    }
    return +Counter(counts | {0: comb(len(ranks) * suits, 7) - sum(counts.values())})


@pytest.mark.slow
def test_every_reading_has_the_counts_of_the_formulas():
    assert len(READINGS) == 96
    for reading in READINGS:
        tables = tables_of(CONQUIM, converted_answers("conquim", reading))
        assert by_value(tables["shape"]) == by_formula(reading), reading


@pytest.mark.parametrize(
    ("ranks", "suits", "changes"),
    [
        ("A2345", 4, {}),
        ("A2345", 4, {"trio-run-suits": "one-suit", "trio-run-ranks": "ace-to-four"}),
        ("A234567", 3, {"two-runs": "second-run-mixed", "ace-to-seven": "two-runs"}),
        ("A2349TJQK", 2, {"two-runs": "any-ranks", "ace-in-runs": "low-or-high"}),
        ("456789TQ", 2, {"two-runs": "any-ranks", "courts-in-runs": "queen-jack-king"}),
    ],
)
@pytest.mark.slow
def test_the_formulas_are_what_the_engine_finds_in_every_hand_of_a_small_pack(
    ranks, suits, changes
):
    shape_of = shape_finder(changes)
    pack = [1 << CARDS_BY_CODE[rank + suit] for rank in ranks for suit in "SHDC"[:suits]]
    found = Counter(shape_of(sum(hand)) for hand in combinations(pack, 7))
    assert found == by_formula(ADOPTED | changes, ranks, suits)


def test_only_a_run_of_seven_is_paid_double_and_only_where_the_rules_say():
    shapes = by_formula(ADOPTED)
    single = shapes[1] + shapes[2] + shapes[3]
    wins = tables_of(CONQUIM)["wins"]
    assert by_value(wins) == {2: 4 * 7, 1: single, 0: shapes[0]}
    assert by_name(wins)["four of a kind and three of a kind"] == 13 * 12 * 4
    plain = tables_of(CONQUIM, {"run-of-seven-double": False})["wins"]
    assert by_value(plain) == {1: single + 4 * 7, 0: shapes[0]}
