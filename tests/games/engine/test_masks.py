"""The quick ways of the engine, against the plain ones."""

from random import Random

from games.engine.core.cards import FULL_PACK, count
from games.engine.core.chance import Generator
from tests.games.engine.assemblies.trick_games import match_at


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


def test_a_trick_of_ten_keeps_its_cards_and_seats_in_order():
    cards = [51, 0, 38, 12, 50, 25, 1, 49, 13, 48]
    trick = match_at("spoil-five", players=10).state.trick
    for seat, card in enumerate(cards):
        trick.add(card, 9 - seat)
    assert trick.copy().cards() == cards
    assert [trick.seat_at(place) for place in range(10)] == list(range(9, -1, -1))
