"""What a hand of Gile is worth, against a second calculation made the slow way."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from games.engine.core.cards import NO_CARD, gathered
from games.engine.core.errors import InvalidCardsError
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.families.vying.words.hands import worth_label
from tests.games.engine.tables import engine_of, rules_of

FOUR, TWO = "gile-venice", "gile-venice-two-handed"
LOW_TO_HIGH = "A23456789TJQK"


def worth(cards, variant=FOUR):
    return engine_of(variant).evaluate(rules_of(variant), cards.split())


@cache
def every_hand(size):
    hands = combinations(list(CARDS_BY_CODE)[:52], size)
    return [(hand, gathered(CARDS_BY_CODE[code] for code in hand)) for hand in hands]


def plain_piccolo(hand, third_card_counts):
    """Something that sorts as the pairs do, with no pair lowest."""
    ranks = [LOW_TO_HIGH.index(code[0]) for code in hand]
    for rank in ranks:
        if ranks.count(rank) >= 2:
            ranks.remove(rank)
            ranks.remove(rank)
            return (rank, *ranks) if third_card_counts else (rank,)
    return ()


def plain_punto(hand, reading):
    totals = []
    for suit in "SHDC":
        ranks = [code[0] for code in hand if code[1] == suit]
        points = [11 if rank == "A" else 10 if rank in "KQJT2" else int(rank) for rank in ranks]
        some = [each for size in range(4) for each in combinations(points, size)]
        if reading == "best-within":
            totals += [sum(each) for each in some if sum(each) <= 21]
        elif reading == "best-two":
            totals += [sum(each) for each in some if len(each) <= 2]
        elif reading == "capped":
            totals.append(min(sum(points), 21))
        else:
            totals.append(sum(points) if sum(points) <= 21 else 0)
    return max(totals)


def test_the_exact_counts_of_pairs_and_gilons():
    rules = rules_of(FOUR).seated(4)
    labels = Counter(worth_label(rules, 0, cards, NO_CARD)[:6] for _, cards in every_hand(3))
    assert labels == {"a pair": 3_744, "a gilo": 52, "no pai": 22_100 - 3_744 - 52}


@pytest.mark.parametrize("size", [3, 2])
@pytest.mark.parametrize("third_card_counts", [False, True])
def test_every_piccolo_ranks_as_a_plain_second_calculation_says(size, third_card_counts):
    rules = rules_of(TWO, {"piccolo-third-card": third_card_counts}).seated(2)
    both = {
        (plain_piccolo(hand, third_card_counts), rules.by_combination.worth(cards, NO_CARD))
        for hand, cards in every_hand(size)
    }
    values = [value for _, value in sorted(both)]
    assert len(both) == len(dict(both)) == (170 if third_card_counts and size == 3 else 14)
    assert values == sorted(set(values))
    assert values[0] == 0


@pytest.mark.parametrize("reading", ["best-within", "best-two", "capped", "bust"])
def test_every_punto_is_what_a_plain_second_calculation_says(reading):
    changes = {"suit-cards-counted": 2} if reading == "best-two" else {"punto-over-limit": reading}
    rules = rules_of(TWO, changes).seated(2)
    assert len(every_hand(3)) == 22_100
    for hand, cards in every_hand(3) + every_hand(2):
        assert rules.by_suit.worth(cards, NO_CARD) == plain_punto(hand, reading), hand


def test_a_gilon_is_only_a_pair_and_assi_are_the_lowest():
    assi, twos = worth("AS AH AD"), worth("2S 2H 9D")
    assert assi.measures == worth("AS AH 5D").measures
    assert 0 < assi.measures["piccolo"] < twos.measures["piccolo"]
    assert (assi.label, assi.measures["punto"]) == ("a gilon of assi; punto 11", 11)


def test_only_the_game_for_two_values_a_hand_of_two():
    assert worth("QS QD", TWO).label == "a pair of cavalli; punto 10"
    with pytest.raises(InvalidCardsError, match="exactly 3 cards"):
        worth("QS QD")
    with pytest.raises(InvalidCardsError, match="2 to 3 cards"):
        worth("QS", TWO)
