"""The quick ways of the engine, against the plain ones."""

from random import Random

import pytest

from games.engine.core.cards import FULL_PACK, count, gathered
from games.engine.core.chance import Generator, shuffled
from games.engine.old.dealing import deal, hand_dealt
from games.engine.old.tricks import Trick, higher_in_suit, ranks_downward


def test_a_set_is_counted_by_its_bits():
    chance = Random(1)
    for cards in [0, FULL_PACK, *(chance.getrandbits(52) for _ in range(500))]:
        assert count(cards) == cards.bit_count()


def test_words_beyond_the_last_whole_multiple_of_the_bound_are_drawn_again():
    bound = 3 * 2**30
    words, numbers = Generator(1, 2, 3, 4), Generator(1, 2, 3, 4)
    fair = [word for word in (words.word() for _ in range(200)) if word < bound]
    assert len(fair) < 200
    assert [numbers.below(bound) for _ in fair] == fair


@pytest.mark.parametrize(("size", "packet"), [(10, 1), (10, 4), (10, 5), (11, 4), (3, 7)])
def test_a_hand_dealt_alone_is_the_one_dealt_with_the_rest(size, packet):
    pack, hands = shuffled(FULL_PACK, 1, 0), [[], [], [], []]
    deal(pack, hands, [], [0, 1, 2, 3], size, packet)
    alone = [hand_dealt(pack, place, 4, size, packet) for place in range(4)]
    assert alone == [gathered(hand) for hand in hands]


def test_a_trick_of_ten_keeps_its_cards_in_order():
    cards = [51, 0, 38, 12, 50, 25, 1, 49, 13, 48]
    trick = Trick(0, 0, higher_in_suit(ranks_downward(("A", "K", "Q", "J"))))
    for card in cards:
        trick.add(card)
    assert trick.copy().cards == cards
