"""Single Brag, by Foster's text (p. 250)."""

from itertools import combinations

import pytest

from games.engine.core.cards import NO_CARD, gathered
from games.engine.core.errors import IllegalMoveError
from games.engine.core.events import EVERY_SEAT
from games.engine.core.notation import CARDS_BY_CODE
from tests.games.engine.tables import engine_of, match_of, rules_of

BRAG = "brag-foster"
#: King high, queens with a bragger, natural tens, and nine high.
HANDS = "KS 8H 3C|QS 4H JC|TD TC 5S|9H 6D 2S"
LOW_TO_HIGH = "23456789TJQKA"
BRAGGERS = ["9D", "JC", "AD"]


def played(moves, changes=None, hands=HANDS):
    start = {"hands": [hand.split() for hand in hands.split("|")]}
    return match_of(BRAG, changes, players=len(start["hands"]), start=start, moves=moves.split(","))


def worth(cards, changes=None):
    return engine_of(BRAG).evaluate(rules_of(BRAG, changes), cards.split())


def plain_worth(hand):
    """Something that sorts as the hands do, by trying each rank for each bragger."""
    best = (1, *sorted((LOW_TO_HIGH.index(code[0]) for code in hand), reverse=True))
    for size in 2, 3:
        for some in combinations(hand, size):
            odd = [LOW_TO_HIGH.index(code[0]) for code in hand if code not in some]
            for height, rank in enumerate(LOW_TO_HIGH):
                wild = [code for code in some if code[0] != rank]
                if all(code in BRAGGERS for code in wild):
                    highest = max(map(BRAGGERS.index, wild), default=0)
                    best = max(best, (size, height, -len(wild), highest, *odd))
    return best


def test_hands_rank_as_a_plain_second_calculation_says():
    pack = [rank + suit for rank in "AKJ972" for suit in "SHDC"]
    ranking = rules_of(BRAG).seated(4).by_combination
    both = {
        (plain_worth(hand), ranking.worth(gathered(CARDS_BY_CODE[c] for c in hand), NO_CARD))
        for hand in combinations(pack, 3)
    }
    values = [value for _, value in sorted(both)]
    assert len(both) == len(dict(both)) > 100
    assert values == sorted(set(values))


@pytest.mark.parametrize(
    ("cards", "label"),
    [
        ("9S 9H JC", "a triplet of nines, with a bragger"),
        ("9S AD JC", "a triplet of nines, with 2 braggers"),
        ("9S 9H 9D", "a triplet of nines"),
        ("7S 2H JC", "a pair of sevens, with a bragger"),
        ("AS KS QS", "ace high"),
    ],
)
def test_a_bragger_stands_for_whatever_serves_best(cards, label):
    assert worth(cards).label == label


@pytest.mark.parametrize(
    ("reading", "best_first"),
    [
        ("below-natural", ["KS KH 3C", "KS 4H JC", "2S 2H 5C"]),
        ("below-every-natural", ["KS KH 3C", "2S 2H 5C", "KS 4H JC"]),
        ("above-natural", ["KS 4H JC", "KS KH 3C", "2S 2H 5C"]),
    ],
)
def test_each_reading_places_a_pair_that_is_made_with_a_bragger(reading, best_first):
    strengths = [worth(hand, {"wild-hands": reading}).measures["strength"] for hand in best_first]
    assert strengths[0] > strengths[1] > strengths[2]


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        ("blind 5,fold,fold,fold", [3, -1, -1, -1]),
        ("blind 2,see,see,see", [-2, 6, -2, -2]),
        ("blind 2,fold,fold,see", [2, 0, 0, -2]),
        ("blind 2,fold,fold,raise 1,fold", [-2, 0, 0, 2]),
        ("blind 2,see,raise 4,fold,fold,raise 6,see", [-2, 14, -12, 0]),
        ("blind 2,see,raise 4,fold,fold,raise 6,fold", [-2, 8, -6, 0]),
    ],
)
def test_what_each_course_of_the_betting_pays(moves, points):
    match = played(moves)
    assert (match.state.deals, match.state.pot, match.state.dealer) == ([points], 0, 1)


def test_the_dealer_names_the_ante_before_anyone_sees_a_card():
    match = match_of(BRAG)
    assert match.report(0)["legal"] == [f"blind {counters}" for counters in range(1, 51)]
    assert match.report(0)["hands"] == [[], None, None, None]
    match.play("blind 1")
    assert match.report(0)["hands"][0] == match.report(EVERY_SEAT)["hands"][0] != []


def test_only_the_hands_in_a_call_are_shown():
    assert (
        played("blind 2,fold,fold,raise 1,fold").report(0)["table"]["last_deal"]["hands"]
        == [[]] * 4
    )
    shown = played("blind 2,fold,see,fold").report(3)["table"]["last_deal"]["hands"]
    assert shown == [["KS", "8H", "3C"], [], ["5S", "TD", "TC"], []]


def test_on_a_rival_reading_the_dealer_may_raise_an_ante_that_is_only_met():
    match = played("blind 2,see,fold,fold", {"blind-may-raise": True})
    assert match.report(0)["legal"][:2] == ["pass", "raise 1"]


def test_equal_hands_share_the_pool_and_the_elder_has_the_odd_counter():
    match = played("blind 1,raise 1,see,fold", hands="2S 3H 5C|KS KH 4C|KD KC 4H")
    assert match.state.deals == [[-1, 1, 0]]


def test_twelve_may_play():
    assert rules_of(BRAG).seats == range(3, 13)


@pytest.mark.parametrize(
    ("moves", "changes", "rule", "words"),
    [
        ("see", {}, "blind", "must first put up the ante"),
        ("blind 51", {}, "stake-limit", "from 1 to 50, not 51"),
        ("blind 1,raise 51", {}, "stake-limit", "from 1 to 50, not 51"),
        ("blind 1,pass", {}, "contest-claim", "must now fold, see or raise"),
        ("blind 1,raise 1,raise 1", {"most-raises": 1}, "most-raises", "no higher"),
        ("blind 1,see,see,raise 1", {"piccolo-bluff": False}, "piccolo-bluff", "holds no pair"),
    ],
)
def test_a_refusal_names_its_cause(moves, changes, rule, words):
    with pytest.raises(IllegalMoveError, match=words) as refusal:
        played(moves, changes)
    assert (refusal.value.rules[0], refusal.value.index) == (rule, moves.count(","))
