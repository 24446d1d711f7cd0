"""What a hand of main chabut is worth, against the two accounts worked out the slow way."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest

from games.engine.core.errors import InvalidCardsError
from games.engine.core.notation import CARDS_BY_CODE
from tests.games.engine.tables import claims_of, engine_of, rules_of

LONG, SHORT = "chabut-31", "chabut-21"
SKEAT_LONG, SKEAT_SHORT = "chabut-31-selangor", "chabut-21-selangor"

# Each variant as its text has it. `restricted` is the number of aces that makes them count one,
# and `spared` how many of those keep their choice all the same.
WINSTEDT = {"ace": (1, 10, 11), "court": 10, "courts": "JQK", "daun_wins": True, "spared": 0}
SKEAT = WINSTEDT | {"ace": (1, 11), "daun_wins": False, "restricted": 5, "limit": 7}
ACCOUNTS = {
    LONG: WINSTEDT | {"target": 31, "limit": 7, "restricted": 3},
    SHORT: WINSTEDT | {"target": 21, "limit": 5, "restricted": 2},
    SKEAT_LONG: SKEAT | {"target": 31},
    SKEAT_SHORT: SKEAT | {"target": 21, "court": 0, "courts": ""},
}
RIVALS = {
    "chabut-31-card-limit-nine": {"limit": 9},
    "chabut-31-several-aces-last": {"spared": 2},
    "chabut-21-card-limit-seven": {"limit": 7},
    "chabut-21-several-aces-last": {"spared": 1},
    "chabut-31-selangor-card-limit-nine": {"limit": 9},
    "chabut-31-selangor-ace-values-ten": {"ace": (1, 10, 11)},
    "chabut-31-selangor-several-aces-count-one": {"restricted": 3},
    "chabut-31-selangor-masok-daun-wins": {"daun_wins": True},
    "chabut-21-selangor-removed-ranks-tens": {"courts": "JQK"},
    "chabut-21-selangor-card-limit-five": {"limit": 5},
    "chabut-21-selangor-ace-values-ten": {"ace": (1, 10, 11)},
    "chabut-21-selangor-several-aces-count-one": {"restricted": 2},
    "chabut-21-selangor-masok-daun-wins": {"daun_wins": True},
}
OF_HANDS = {
    *("removed-ranks", "pip-target", "card-limit", "court-pips"),
    *("ace-values", "several-aces", "masok-daun"),
}


def readings():
    for variant, account in ACCOUNTS.items():
        yield pytest.param(variant, {}, account, id=variant)
        for claim in claims_of(variant):
            if not claim["adopted"] and claim["parameter"] in OF_HANDS:
                changes = {claim["parameter"]: claim["value"]}
                yield pytest.param(
                    variant, changes, account | RIVALS[claim["slug"]], id=claim["slug"]
                )


def worth(variant, cards, changes=None):
    return engine_of(variant).evaluate(rules_of(variant, changes), cards.split())


def pips(rank, account):
    return account["court"] if rank in "JQK" else 1 if rank == "A" else int(rank)


def plain_standing(ranks, account):
    """Try every value of every ace, and keep the best (standing, total). Higher wins."""
    aces, target = ranks.count("A"), account["target"]
    free = account["spared"] if aces >= account["restricted"] else aces
    rest = sum(pips(rank, account) for rank in ranks if rank != "A")
    totals = [rest + sum(each) + aces - free for each in product(account["ace"], repeat=free)]
    if min(totals) > target:
        return ("0 dead", 0), min(totals)
    full = len(ranks) == account["limit"] and account["daun_wins"]
    return max(
        (("2 masok daun", -total) if full and total < target else ("1 pips", total), total)
        for total in totals
        if total <= target
    )


def every_multiset(account):
    """Each keel, and all that comes of drawing to a hand that has room. Dead hands included."""
    ranks = "A23456789" + account["courts"]
    hands = {"".join(sorted(keel)) for keel in combinations_with_replacement(ranks, 2)}
    while hands:
        yield from hands
        hands = {
            "".join(sorted(hand + rank))
            for hand in hands
            if len(hand) < account["limit"]
            and sum(pips(rank, account) for rank in hand) < account["target"]
            for rank in ranks
            if hand.count(rank) < 4
        }


def with_suits(ranks):
    return [rank + "SHDC"[ranks[:at].count(rank)] for at, rank in enumerate(ranks)]


def every_keel(account):
    ranks = "A23456789" + account["courts"]
    return list(combinations([code for code in CARDS_BY_CODE if code[0] in ranks], 2))


@pytest.mark.parametrize(("variant", "changes", "account"), list(readings()))
@pytest.mark.slow
def test_every_hand_has_the_total_and_the_place_that_slow_counting_gives(variant, changes, account):
    engine, rules = engine_of(variant), rules_of(variant, changes)
    places, sizes = set(), set()
    for hand in [*every_keel(account), *map(with_suits, every_multiset(account))]:
        standing, total = plain_standing([code[0] for code in hand], account)
        measures = engine.evaluate(rules, hand).measures
        assert measures["total"] == total, hand
        places.add((standing, measures["strength"]))
        sizes.add(len(hand))
    assert sizes == set(range(2, account["limit"] + 1))
    # One strength for each standing, and a greater for a better.
    standings, strengths = zip(*sorted(places), strict=True)
    assert len(set(standings)) == len(standings)
    assert list(strengths) == sorted(set(strengths))


@pytest.mark.parametrize("variant", ACCOUNTS)
def test_the_named_keels_number_what_combinations_give(variant):
    labels = [worth(variant, " ".join(keel)).label for keel in every_keel(ACCOUNTS[variant])]
    names = Counter(part for label in labels for part in label.split(", ")[1:])
    courts = 4 * len(ACCOUNTS[variant]["courts"])
    assert len(labels) == (1128 if courts else 630)
    assert names["lunas nikah"] == courts * 4
    assert names["lunas dua jalor"] == names["kachang di-rendang di-tugalkan"] == 6
    # Winstedt passes over these two.
    is_skeat_s = variant in (SKEAT_LONG, SKEAT_SHORT)
    assert names["lunas sa-glabat (so called in Selangor)"] == courts * 4 * is_skeat_s
    assert names["ace and two (thought the best keel in Selangor)"] == 16 * is_skeat_s


def test_only_two_cards_are_named_as_a_keel():
    assert "named-hands/two-threes" in worth(LONG, "3S 3H").rules
    assert worth(LONG, "3S 3H 4D").label == "10"


@pytest.mark.parametrize(
    ("variant", "cards", "label"),
    [
        (LONG, "KS QS 5S", "25"),
        (LONG, "KS QS 6S", "26, blit kechil"),
        (LONG, "KS QS 8S", "28, blit kechil"),
        (LONG, "KS QS 9S", "29, blit besar"),
        (LONG, "KS QS JS", "30, blit besar"),
        (LONG, "KS QS 9S 2S", "31, masok mata"),
        (LONG, "KS QS JS 2S", "32, mati"),
        (SHORT, "KS 5S", "15"),
        (SHORT, "KS 6S", "16, blit kechil"),
        (SHORT, "KS 8S", "18, blit kechil"),
        (SHORT, "KS 9S", "19, blit besar"),
        (SHORT, "2S 3S 4S 5S 6S", "20, masok daun"),
        (SHORT, "2S 3S 4S 5S 7S", "21, masok mata"),
        (SKEAT_LONG, "2S 2H 3S 3H 4S 4H 5S", "23, masok daun"),
    ],
)
def test_a_hand_is_called_what_the_texts_call_it(variant, cards, label):
    value = worth(variant, cards)
    assert value.label == label
    for name in ("mati", "masok mata", "masok daun"):
        assert value.measures[name.replace(" ", "_")] == label.endswith(name)


def test_an_ace_may_be_ten_for_winstedt_but_not_for_skeat():
    assert worth(LONG, "9S 8S 4S AS").measures["total"] == 31
    assert worth(SKEAT_LONG, "9S 8S 4S AS").measures["total"] == 22


def test_a_full_hand_counts_its_ace_low_only_where_masok_daun_wins():
    hand = "AS 2S 2H 3S 3H 4S 6S"
    assert worth(LONG, hand).label == "21, masok daun"
    assert worth(SKEAT_LONG, hand).label == "31, masok mata"


@pytest.mark.parametrize(
    ("cards", "left"), [("2S 3S", 5), ("2S 3S 4S 5S 6S 6H", 1), ("KS QS JS AS", 0), ("KS QS AS", 4)]
)
def test_the_draws_left_are_those_that_the_hand_has_room_for(cards, left):
    assert worth(SKEAT_LONG, cards).measures["draws_left"] == left


@pytest.mark.parametrize(
    ("variant", "cards", "rule"),
    [
        (LONG, "AS", "hand-size"),
        (LONG, "AS AH AD AC 2S 2H 2D 2C", "card-limit"),
        (SHORT, "AS AH AD AC 2S 2H", "card-limit"),
        (LONG, "AS TS", "removed-ranks"),
        (SKEAT_SHORT, "AS KS", "removed-ranks"),
        (LONG, "AS AS", "pack"),
    ],
)
def test_cards_that_are_no_hand_are_refused_with_the_cause(variant, cards, rule):
    with pytest.raises(InvalidCardsError) as error:
        worth(variant, cards)
    assert error.value.rules == [rule]


def test_the_bounds_of_blit_kechil_are_a_claim_s():
    wider = {"name": "blit-kechil", "standing": "by-pips", "made": "at-any-time", "short-by": [6]}
    assert worth(LONG, "KS QS 5S", {"named-hands/blit-kechil": wider}).label == "25, blit kechil"
    assert worth(LONG, "KS QS 6S", {"named-hands/blit-kechil": wider}).label == "26"
