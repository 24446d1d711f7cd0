"""Rami's hand values, against a slow calculation that shares nothing with the engine."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from games.engine.core.errors import InvalidCardsError
from tests.games.engine.tables import engine_of, rules_of

RAMI = "rami-macao"
RANKS, SUITS = "A23456789TJQK", "SHDC"
PACK = [rank + suit for rank in RANKS for suit in SUITS]


def measures(cards, changes=None):
    return engine_of(RAMI).evaluate(rules_of(RAMI, changes), cards.split()).measures


@cache
def is_group(cards, shortest, ladders):
    ranks, suits = {card[0] for card in cards}, {card[1] for card in cards}
    if len(ranks) == 1:
        return len(suits) == len(cards)
    if len(suits) > 1 or len(ranks) < len(cards) or len(cards) < shortest:
        return False
    return any("".join(sorted(ranks, key=ladder.index)) in ladder for ladder in ladders)


def slow_loose(hand, shortest, ladders):
    """Ten cards make at most three groups, so try every choice of up to three."""
    groups = [
        places
        for size in range(3, 11)
        for places, cards in zip(
            combinations(range(10), size), combinations(hand, size), strict=True
        )
        if is_group(cards, shortest, ladders)
    ]
    points = [min(RANKS.index(card[0]) + 1, 10) for card in hand]
    choices = (sum(some, ()) for number in range(4) for some in combinations(groups, number))
    return sum(points) - max(
        sum(points[place] for place in used) for used in choices if len(set(used)) == len(used)
    )


def some_group(chance, size):
    if size <= 4 and chance.random() < 0.4:
        rank = chance.choice(RANKS)
        return [rank + suit for suit in chance.sample(SUITS, size)]
    first, suit = chance.randrange(15 - size), chance.choice("SSHD")
    return [rank + suit for rank in (RANKS + "A")[first : first + size]]


@cache
def sample():
    """Hands from two packs, built of groups, of which some cards are then changed."""
    chance, hands = random.Random(10), []
    while len(hands) < 300:
        sizes = chance.choice([[3, 3, 4], [3, 3, 4], [3, 3, 4], [5, 5], [4, 6], [3, 7]])
        cards = [card for size in sizes for card in some_group(chance, size)]
        for place in chance.sample(range(10), chance.choice([0, 0, 1, 1, 2, 3, 10])):
            cards[place] = chance.choice(PACK)
        if max(Counter(cards).values()) <= 2:
            hands.append(tuple(sorted(cards)))
    return hands


@pytest.mark.parametrize(
    ("changes", "shortest", "ladders"),
    [
        ({}, 3, (RANKS,)),
        ({"shortest-run": 4}, 4, (RANKS,)),
        ({"ace-in-runs": "low-or-high"}, 3, (RANKS, "23456789TJQKA")),
        ({"courts-in-runs": "queen-jack-king"}, 3, ("A23456789TQJK",)),
    ],
)
@pytest.mark.slow
def test_hand_values_agree_with_a_slow_calculation(changes, shortest, ladders):
    rules, kinds = rules_of(RAMI, changes), Counter()
    for hand in sample():
        found = engine_of(RAMI).evaluate(rules, hand).measures
        loose = slow_loose(hand, shortest, ladders)
        assert (found["wins"], found["loose"]) == (0 if loose else 2, loose), hand
        kinds[loose == 0, len(set(hand)) < 10] += 1
    assert len(kinds) == 4


def test_twin_cards_serve_in_two_groups_but_not_in_one():
    assert measures("4H 5H 6H 4H 5H 6H 9S 9H 9D 9C")["wins"] == 2
    assert measures("7H 7H 7S AS 2S 3S 9S 9H 9D 9C")["loose"] == 21


def test_a_hand_in_groups_wins_once_where_a_closed_win_is_not_doubled():
    assert measures("AS 2S 3S 4S 7H 7D 7C JD QD KD", {"closed-win-double": False})["wins"] == 1


def test_a_loose_card_spoils_a_win_even_if_it_counts_nothing():
    found = measures("AS 2S 3S 7H 7D 7C JD QD KD 9C", {"card-points": {"A": 1}})
    assert (found["wins"], found["loose"]) == (0, 0)


@pytest.mark.parametrize(
    ("cards", "changes", "words"),
    [
        ("7H 7H 7H AS 2S 3S 9S 9H 9D 9C", {}, "7H is given 3 times"),
        ("7H 7H 7S AS 2S 3S 9S 9H 9D 9C", {"players": 4}, "7H is given twice"),
        ("7H AS 2S 3S 9S 9H 9D 9C", {}, "exactly 10 cards"),
    ],
)
def test_a_hand_that_the_packs_could_not_deal_is_refused(cards, changes, words):
    with pytest.raises(InvalidCardsError, match=words):
        measures(cards, changes)
