"""The shuffle is uniform, by tests that a biased one fails."""

from collections import Counter
from itertools import permutations, product

import pytest

from games.engine.core.cards import FULL_PACK
from games.engine.core.chance import shuffled, stream
from tests.lab.chi_square import critical, fits

SHUFFLES = 3000


def fair(size, seed, number):
    if size == 52:
        return shuffled(FULL_PACK, seed, number)
    cards = list(range(size))
    stream(seed, "shuffle", number).shuffle(cards)
    return cards


def swapping(partners):
    def shuffle(size, seed, number):
        cards, generator = list(range(size)), stream(seed, "shuffle", number)
        for at in range(size - 1, 0, -1):
            other = generator.below(partners(at, size))
            cards[at], cards[other] = cards[other], cards[at]
        return cards

    return shuffle


CASES = pytest.mark.parametrize(
    ("shuffle", "is_uniform"),
    [
        pytest.param(fair, True, id="the engine's"),
        pytest.param(swapping(lambda at, size: size), False, id="swapping with any card"),
        pytest.param(swapping(lambda at, size: at), False, id="never leaving a card in place"),
    ],
)


def shuffles(shuffle, size):
    """Successive deals of successive seeds, as matches and experiments use them."""
    return [shuffle(size, *divmod(count, 10)) for count in range(SHUFFLES)]


@pytest.mark.parametrize(("freedom", "tabled"), [(10, 29.588), (23, 49.728), (100, 149.449)])
def test_the_critical_values_are_those_of_the_tables(freedom, tabled):
    assert critical(freedom) == pytest.approx(tabled, rel=0.01)


@CASES
def test_only_a_fair_shuffle_puts_each_card_equally_often_in_each_place(shuffle, is_uniform):
    seen = Counter(cell for cards in shuffles(shuffle, 52) for cell in enumerate(cards))
    expected = SHUFFLES / 52
    squares = sum((seen[cell] - expected) ** 2 for cell in product(range(52), repeat=2))
    # Each shuffle fills every row and column once, which swells the sum by 52/51.
    assert (squares / expected * 51 / 52 < critical(51 * 51)) == is_uniform


@CASES
def test_only_a_fair_shuffle_gives_every_order_of_five_equally_often(shuffle, is_uniform):
    seen = Counter(map(tuple, shuffles(shuffle, 5)))
    assert fits(seen, dict.fromkeys(permutations(range(5)), 1)) == is_uniform
