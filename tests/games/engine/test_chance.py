from collections import Counter
from itertools import permutations

from games.engine.core.cards import FULL_PACK, holds, pack_without
from games.engine.core.chance import Generator, shuffled, stream


def test_generator_gives_the_published_sequence_of_xoshiro128_star_star():
    generator = Generator(1, 2, 3, 4)
    published = [11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849]
    assert [generator.word() for _ in published] == published


def test_every_order_of_four_is_about_equally_likely():
    generator, seen = stream(1, "test", 0), Counter()
    for _ in range(12_000):
        items = [0, 1, 2, 3]
        generator.shuffle(items)
        seen[tuple(items)] += 1
    chi_squared = sum((seen[order] - 500) ** 2 / 500 for order in permutations(range(4)))
    assert chi_squared < 49.7  # The 0.1% point for 23 degrees of freedom.


def test_a_smaller_pack_is_the_same_shuffle_with_cards_dropped():
    pack = pack_without("T2")
    assert shuffled(pack, 7, 3) == [c for c in shuffled(FULL_PACK, 7, 3) if holds(pack, c)]


def test_each_shuffle_of_a_match_differs():
    assert len({tuple(shuffled(FULL_PACK, 7, number)) for number in range(50)}) == 50
