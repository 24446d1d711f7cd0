"""The counts for hands of two and three cards, and what every table promises."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest

from games.engine.core.errors import EngineError
from games.engine.odds import has_odds, tables_for
from games.engine.registry import ENGINES
from tests.games.engine.alternatives import alternatives
from tests.games.engine.tables import adopted, engine_of, rules_of
from tests.lab.counting import by_name, by_value, tables_of

RANKS = "A23456789TJQK"
PIPS = dict(zip(RANKS, [*range(1, 11), 10, 10, 10], strict=True))


def hands(size, without=""):
    return combinations([r + s for r in RANKS if r not in without for s in "SHDC"], size)


def pips_by_hand(without=""):
    return Counter(sum(PIPS[card[0]] for card in hand) % 10 for hand in hands(3, without))


def test_perak_has_its_named_hands_its_nines_and_its_thirties():
    tables, pips = tables_of("daun-tiga-perak"), pips_by_hand()
    named = by_name(tables["strength"])
    assert by_value(tables["pips"]) == pips
    assert (named["three aces"], named["three courts"]) == (comb(4, 3), comb(12, 3))
    assert named["thirty (buta)"] == comb(16, 3) - comb(12, 3)
    assert (named["nine"], named["three"]) == (pips[9] - 4, pips[3] - 4)
    assert (named["eight"], named["zero"]) == (pips[8], pips[0] - comb(16, 3))


def test_selangor_puts_three_threes_and_three_tens_above_the_courts():
    rows = tables_of("daun-tiga-selangor")["strength"].rows
    best = [("three aces", 4), ("three threes", 4), ("three tens", 4), ("three courts", 220)]
    assert [(row.label, row.count) for row in rows[:4]] == best
    assert (rows[-1].label, rows[-1].count) == ("zero", pips_by_hand()[0] - 4 - 220)


def test_hands_that_tie_in_singapore_share_a_row_and_keep_their_names():
    table = tables_of("daun-tiga-singapore")["strength"]
    assert table.total == comb(48, 3)
    assert {kind.label: kind.count for kind in table.rows[1].kinds} == {
        "nine and two courts": 4 * comb(12, 2),
        "nine with a court and an ace": 4 * 12 * 4,
        "three threes": 4,
    }


def test_the_named_keels_are_counted_within_their_totals():
    table = tables_of("chabut-31")["total"]
    named = by_name(table)
    assert table.total == comb(48, 2)
    assert named["21, lunas nikah"] == 4 * 12
    assert named["22, kachang di-rendang di-tugalkan"] == named["6, lunas dua jalor"] == comb(4, 2)
    assert table.count_of(20) == comb(12, 2) + 4 * 4
    assert table.count_of(14) == 4 * 12 + 3 * 16 + comb(4, 2)


def test_each_rank_makes_288_pairs_and_4_gilons():
    table = tables_of("gile-venice")["piccolo"]
    pairs, gilons = comb(4, 2) * 48, comb(4, 3)
    assert by_value(table) == {0: comb(13, 3) * 4**3} | dict.fromkeys(range(1, 14), pairs + gilons)
    assert table.rows[0].label == "a pair of re"
    assert [kind.count for kind in table.rows[0].kinds] == [pairs, gilons]


def test_a_third_card_that_counts_parts_each_pair_thirteen_ways():
    named = by_name(tables_of("gile-venice", {"piccolo-third-card": True})["piccolo"])
    assert Counter(named.values()) == {comb(4, 2) * 4: 13 * 12, 4: 13, comb(13, 3) * 4**3: 1}
    assert named["a pair of re, with the asso"] == 24


@pytest.mark.parametrize(
    ("reading", "suit_count"),
    [
        ("best-within", lambda points: sum(points if sum(points) <= 21 else sorted(points)[1:])),
        ("best-two", lambda points: sum(sorted(points)[-2:])),
        ("capped", lambda points: min(21, sum(points))),
        ("bust", lambda points: sum(points) if sum(points) <= 21 else 0),
    ],
)
def test_the_punto_is_that_of_a_separate_count_under_each_reading(reading, suit_count):
    points = PIPS | {"A": 11, "2": 10}
    counts = Counter(
        max(suit_count([points[r] for r, s in hand if s == suit]) for _, suit in hand)
        for hand in hands(3)
    )
    changes = {"suit-cards-counted": 2} if reading == "best-two" else {"punto-over-limit": reading}
    assert by_value(tables_of("gile-venice", changes)["punto"]) == counts


def test_braggers_make_triplets_of_pairs_and_pairs_of_anything():
    kinds = Counter()
    for row in tables_of("brag-foster")["combination"].rows:
        kinds[row.label[:6] if row.label.startswith("a ") else "high"] += row.count
    # Without the braggers, three ranks have three cards and ten have four.
    pairs, triplets = 3 * comb(3, 2) + 10 * comb(4, 2), 3 + 10 * comb(4, 3)
    natural_pairs = 3 * comb(3, 2) * 46 + 10 * comb(4, 2) * 45
    assert kinds == {
        "a trip": triplets + 3 * pairs + 3 * 49 + 1,
        "a pair": natural_pairs + 3 * (comb(49, 2) - pairs),
        "high": comb(49, 3) - triplets - natural_pairs,
    }


@pytest.mark.parametrize(
    ("variant", "size", "changes"),
    [
        ("daun-tiga-singapore", 3, {"removed-ranks": [*"4567T"], "ace-as-zero": "never"}),
        ("daun-tiga-perak", 3, {"removed-ranks": [*"24568"], "ace-as-zero": "whenever-it-helps"}),
        ("gile-venice", 3, {"piccolo-third-card": True}),
        ("chabut-21", 2, {}),
        ("chabut-21-selangor", 2, {"ace-values": [1, 10, 11]}),
    ],
)
def test_the_tables_are_what_evaluating_every_hand_gives(variant, size, changes):
    engine, rules = engine_of(variant), rules_of(variant, changes)
    every = hands(size, (adopted(variant) | changes)["removed-ranks"])
    measured = [engine.evaluate(rules, list(hand)).measures for hand in every]
    for measure, table in tables_of(variant, changes).items():
        assert by_value(table) == Counter(each[measure] for each in measured)
        assert table.total == len(measured)


@pytest.mark.parametrize(
    "variant", ["daun-tiga-perak", "chabut-21", "conquim-macao", "gile-venice"]
)
@pytest.mark.slow
def test_a_table_is_changed_by_no_rule_but_those_it_names(variant):
    usual, changed = tables_of(variant), Counter()
    for declared in (each for each in rules_of(variant).survey.asked if each.fixed is None):
        for value in alternatives(declared, adopted(variant)[declared.name])[:1]:
            try:
                tables = tables_of(variant, {declared.name: value})
            except EngineError:
                continue
            for measure in (name for name in usual if tables[name] != usual[name]):
                assert declared.name in usual[measure].rules
                changed[measure] += 1
    assert changed.keys() == usual.keys()


def test_the_smallest_pack_is_counted():
    tables = tables_of("daun-tiga-perak", {"removed-ranks": [*"23456789TJQ"]})
    assert by_name(tables["strength"]) == {"three aces": 4, "three courts": 4, "two": 24, "one": 24}


def test_a_trick_game_has_no_odds_and_says_which_games_have():
    assert has_odds(ENGINES["banking"])
    assert not has_odds(engine_of("manilha-macao"))
    with pytest.raises(EngineError, match=r"No exact odds are counted for Manilha.*melds"):
        tables_for(engine_of("manilha-macao"), rules_of("manilha-macao"))
