"""Conquim's hand values, against a slow calculation that shares nothing with the engine."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import comb, prod

import pytest

from games.engine.core.cards import gathered
from games.engine.core.notation import read_cards
from games.engine.families.melds.combinations.hand import single_copies
from games.engine.formats.upgrade import converted_answers
from tests.games.engine.tables import engine_of, rules_of

CONQUIM = "conquim-macao"
RANKS, SUITS = "A23456789TJQK", "SHDC"
PACK = [rank + suit for rank in RANKS for suit in SUITS]
READINGS = list(product(["any-suits", "one-suit"], ["any-ranks", "ace-to-four"], [True, False]))
FOUR_AND_THREE = 1
LOOSE = ["outside-groups", "outside-one-group", "outside-any-run", "outside-begun"]


def under(changes):
    """The changes are written as they were released."""
    return rules_of(CONQUIM, converted_answers("conquim", changes or {}))


def measures(cards, changes=None):
    return engine_of(CONQUIM).evaluate(under(changes), cards.split()).measures


def shape_finder(changes=None):
    """From the mask of a hand to the number of its shape."""
    shapes = under(changes).seated(4).hands.shapes
    return lambda hand: getattr(shapes.shape_in(single_copies(hand)), "number", 0)


@cache
def described(cards):
    """The ranks of a set or run, and whether it is of one suit. `None` for anything else."""
    ranks = "".join(sorted((card[0] for card in cards), key=RANKS.index))
    if len(set(ranks)) == 1 or ranks in RANKS:
        return ranks, len({card[1] for card in cards}) == 1
    return None


@cache
def parts_played(description, suits, ranks_allowed):
    """The places that these cards could take in Amaro's four shapes."""
    if description is None:
        return set()
    ranks, suited = description
    if len(set(ranks)) == 1:
        return {3: {"three"}, 4: {"four"}}.get(len(ranks), set())
    beside_a_trio = (suited or suits == "any-suits") and (
        ranks == "A234" or ranks_allowed == "any-ranks"
    )
    fits = {
        "run": len(ranks) == 4 and beside_a_trio,
        "low": suited and ranks == "A234",
        "high": suited and ranks == "567",
        "seven": suited and len(ranks) == 7,
    }
    return {name for name, fit in fits.items() if fit}


@cache
def completions(cards):
    """The sets and runs that one more card would make."""
    places = {RANKS.index(card[0]) + step for card in cards for step in (-1, 0, 1)}
    near = {rank + suit for at, rank in enumerate(RANKS) if at in places for suit in SUITS}
    return {described(cards | {card}) for card in near - cards} - {None}


@cache
def promising(hand):
    """The parts of a hand that are sets or runs, or one card short of one."""
    parts = (frozenset(some) for size in range(2, 8) for some in combinations(hand, size))
    return [p for p in parts if described(p) or (len(p) in (2, 3, 6) and completions(p))]


@cache
def slow_wins(hand, suits, ranks, double):
    if "seven" in parts_played(described(hand), suits, ranks):
        return 2 if double else 1
    for four in map(frozenset, combinations(hand, 4)):
        first, second = (parts_played(described(p), suits, ranks) for p in (four, hand - four))
        if {("four", "three"), ("run", "three"), ("low", "high")} & set(product(first, second)):
            return 1
    return 0


def is_spared(cards, suits, ranks, loose):
    description = described(cards)
    if parts_played(description, suits, ranks):
        return True
    if loose == "outside-any-run":
        return len(cards) >= 3 and description is not None and description[1]
    if loose == "outside-begun" and len(cards) in (2, 3, 6):
        return any(parts_played(whole, suits, ranks) for whole in completions(cards))
    return False


@cache
def slow_loose(hand, suits, ranks, loose):
    if slow_wins(hand, suits, ranks, True):
        return 0
    spared = [cards for cards in promising(hand) if is_spared(cards, suits, ranks, loose)]
    most = 1 if loose == "outside-one-group" else 3
    return min(
        sum(min(RANKS.index(card[0]) + 1, 10) for card in hand.difference(*chosen))
        for number in range(most + 1)
        for chosen in combinations(spared, number)
        if sum(map(len, chosen)) == len(frozenset().union(*chosen))
    )


def some_part(chance, size):
    if size < 7 and chance.random() < 0.4:
        rank = chance.choice(RANKS)
        return [rank + suit for suit in chance.sample(SUITS, size)]
    favoured = 4 if size == 3 else 0
    first = favoured if chance.random() < 0.7 else chance.randrange(14 - size)
    suits = chance.choice([SUITS, *SUITS] if first == favoured else [SUITS, *SUITS[:2]])
    return [rank + chance.choice(suits) for rank in RANKS[first : first + size]]


@cache
def sample():
    """Hands built of sets and runs, of which none, one, two or all of the cards are changed."""
    chance, hands = random.Random(37), set()
    while len(hands) < 1000:
        sizes = chance.choice([[4, 3], [4, 3], [4, 3], [4, 3], [7]])
        cards = [card for size in sizes for card in some_part(chance, size)]
        for place in chance.sample(range(7), chance.choice([0, 0, 0, 1, 1, 2, 7])):
            cards[place] = chance.choice(PACK)
        if len(set(cards)) == 7:
            hands.add(frozenset(cards))
    return sorted(hands, key=sorted)


@pytest.mark.parametrize("loose", LOOSE)
@pytest.mark.parametrize(("suits", "ranks", "double"), READINGS)
@pytest.mark.slow
def test_hand_values_agree_with_a_slow_calculation(suits, ranks, double, loose):
    changes = {"trio-run-suits": suits, "trio-run-ranks": ranks, "run-of-seven-double": double}
    rules, shapes = under(changes | {"loose-cards": loose}), Counter()
    for hand in sample():
        found = engine_of(CONQUIM).evaluate(rules, sorted(hand)).measures
        expected = slow_wins(hand, suits, ranks, double), slow_loose(hand, suits, ranks, loose)
        assert (found["wins"], found["loose"]) == expected, sorted(hand)
        shapes[found["shape"]] += 1
    assert min(shapes[shape] for shape in range(5)) >= 10


def test_four_of_a_kind_with_three_of_a_kind_counts_624_hands():
    """Suits do not matter to this shape, so one hand stands for all that have its ranks."""
    shape_of, found = shape_finder(), Counter()
    for ranks in map(Counter, combinations_with_replacement(range(13), 7)):
        if max(ranks.values()) <= 4:
            hand = gathered(13 * suit + rank for rank, n in ranks.items() for suit in range(n))
            found[shape_of(hand)] += prod(comb(4, n) for n in ranks.values())
    assert found.total() == comb(52, 7)
    assert found[FOUR_AND_THREE] == 624


def test_each_of_the_624_hands_wins_whatever_its_suits():
    hands = {
        gathered(read_cards([*(four + s for s in SUITS), *(three + s for s in suits)], "cards"))
        for four, three in product(RANKS, RANKS)
        for suits in combinations(SUITS, 3)
        if four != three
    }
    assert Counter(map(shape_finder(), hands)) == {FOUR_AND_THREE: 624}


@pytest.mark.parametrize(
    ("cards", "loose"),
    [
        ("KS KH KD KC 8H 9H TH", 27),
        ("KS KH KD KC 5H 6H 7H", 0),
        ("2H 3H 4H 5H 8S 9S TS", 27),
        ("AH 2H 3H 4S 5S 6S 7S", 0),
        ("KS KH KD 2S 2H 2D 9C", 9),
        ("5S 5H 5D QC KC AC 2C", 23),
    ],
)
def test_hands_that_look_complete_do_not_win(cards, loose):
    assert (measures(cards)["wins"], measures(cards)["loose"]) == (0, loose)


@pytest.mark.parametrize(
    ("cards", "changes", "before", "after"),
    [
        ("AH 2H 3H 4H 5S 6D 7C", {"two-runs": "second-run-mixed"}, 0, 1),
        ("2H 3H 4H 5H 8S 9S TS", {"two-runs": "any-ranks"}, 0, 1),
        ("AH 2H 3H 4H 5H 6H 7H", {"ace-to-seven": "two-runs"}, 2, 1),
        ("5S 5H 5D JC QC KC AC", {"ace-in-runs": "low-or-high"}, 0, 1),
        ("5S 5H 5D QC KC AC 2C", {"ace-in-runs": "low-or-high"}, 0, 0),
        ("5S 5H 5D 8C 9C TC JC", {"courts-in-runs": "queen-jack-king"}, 1, 0),
        ("5S 5H 5D 8C 9C TC QC", {"courts-in-runs": "queen-jack-king"}, 0, 1),
    ],
)
def test_the_editorial_rivals_change_what_wins(cards, changes, before, after):
    assert (measures(cards)["wins"], measures(cards, changes)["wins"]) == (before, after)


@pytest.mark.parametrize("loose", LOOSE)
def test_the_emended_example_counts_17_however_loose_is_read(loose):
    assert measures("QS QH QD AC 3H 5S 8C", {"loose-cards": loose})["loose"] == 17


def test_a_trio_is_broken_when_that_counts_less():
    assert measures("9S 9H 9D TC JS QH 2C")["loose"] == 9 + 9 + 2
